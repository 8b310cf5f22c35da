# Words that signal a rhetorical relation. The longest match wins, and "que" also matches "qu'".
# Words that often do another job, such as "comme" or "pour", are left out.

evidence: [bien entendu, bien sûr, d'après, de fait, effectivement, en effet, en fait, évidemment, la preuve, manifestement, par exemple, selon]
background: [à l'époque, à l'origine, au départ, auparavant, autrefois, en général, historiquement, initialement, jadis, jusqu'à présent, jusqu'ici, traditionnellement]
antithesis: [à l'inverse, alors que, au contraire, au lieu de, cependant, contrairement à, en revanche, inversement, mais, par contre, plutôt que, tandis que, toutefois]
concession: [bien que, certes, en dépit de, malgré, même si, même s', néanmoins, pourtant, quand même, quoique, tout de même]
cause: [à cause de, c'est pourquoi, car, de ce fait, donc, en conséquence, en raison de, étant donné, grâce à, par conséquent, parce que, puisque, si bien que]
condition: [à condition, à moins de, à moins que, au cas où, dans ce cas, en cas de, le cas échéant, pourvu que, s'il, s'ils, si elle, si elles, si je, si l'on,
  si la, si le, si les, si l', si nous, si on, si tu, si un, si une, si vous, sinon, sous réserve]
purpose: [à cette fin, afin de, afin que, dans le but de, de façon à, de manière à, de peur de, de peur que, de sorte que, en vue de, pour que]
elaboration: [à savoir, autrement dit, c'est-à-dire, d'ailleurs, de même, de plus, également, en d'autres termes, en outre, en particulier, notamment, par ailleurs]
sequence: [d'abord, deuxièmement, en premier lieu, enfin, ensuite, entre-temps, finalement, par la suite, premièrement, puis, troisièmement]
summary: [au total, bref, dans l'ensemble, en conclusion, en définitive, en résumé, en somme, pour conclure, pour résumer, somme toute]
