# Words that signal a rhetorical relation. See ../fr/cues.yaml.

evidence: [according to, as shown, clearly, evidently, for example, for instance, e.g., in fact, indeed, obviously, of course, such as]
background: [at first, at the time, formerly, historically, in general, in the past, initially, originally, previously, so far, traditionally, until now]
antithesis: [but, by contrast, conversely, however, in contrast, instead, on the contrary, on the other hand, rather than, unlike, whereas]
concession: [admittedly, albeit, although, despite, even if, even so, even though, in spite of, nevertheless, nonetheless, regardless, though]
cause: [as a consequence, as a result, because, consequently, due to, for this reason, given that, hence, owing to, thanks to, that is why, therefore, thus]
condition: [as long as, assuming, if, in case, in that case, in this case, on condition that, otherwise, provided that, supposing, unless]
purpose: [in order that, in order to, lest, so as to, so that, to this end, with the aim of]
elaboration: [additionally, also, furthermore, i.e., in addition, in other words, in particular, likewise, moreover, namely, similarly, specifically]
sequence: [afterwards, eventually, finally, firstly, in the end, lastly, meanwhile, secondly, subsequently, then, thereafter, thirdly]
summary: [all in all, in brief, in conclusion, in short, in sum, in summary, on the whole, to conclude, to sum up, to summarise, to summarize]
