# The words that rewrites need. See ../fr/rewrites.yaml for each key.
version: 1

links: [and → -, but, yet, so, and so → so, and yet → yet, and then → then]
ifs: [if]
condition: {text: [if, unless, provided, providing, whenever, until, suppose, assuming]}
negation: {text: [not, "no", never, neither, nor, none, nothing, nobody, cannot, without]}
quantifier: {text: [each, every, any, some, few, many, most, several, "no", all, both, either, neither, only, one]}
correlative: {text: [both, either, neither, only]}
focus: {text: [only, even, as, except, especially, particularly, just, also]}
connective: {text: [however, also, thus, therefore, moreover, then, finally, instead]}
reporting: {lemma: [say, tell, claim, think, believe, argue]}
attribution: {text: according}
asking: {lemma: [check, see, know, ask, determine, test, verify, decide, wonder, find, tell, indicate]}
anaphor: {text: [it, its, they, them, their, this, these, those, one, so, such, he, she]}
