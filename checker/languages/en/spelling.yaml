# How English is cut into tokens and sentences. See ../fr/spelling.yaml for each key.

clitics: "n't | '(?:s|re|ve|ll|d|m) | (?<=^can)not"

# As in the treebanks, a hyphen is a token, except after these prefixes.
hyphen_prefixes: e | re | co | non | anti | pre | pro | mid | cross | post | semi | sub | multi | ex | counter | mini | over | un | de | inter | bi

endings: s | es
plural: s

leading_abbreviations: Mr | Mrs | Ms | Dr | Prof | Rev | Gen | Sen | Gov | Mt | [Cc]f | [Ee]\.g | [Ii]\.e | vs | viz | resp | N\.B | eg | ie

abbreviations: >-
  p | pp | [Ff]igs? | [Cc]hap | [Cc]h | [Vv]ol | [Nn]o | Nos | [Rr]ef | [Tt]el | approx | [Ss]ec | [Ee]q | [Ee]d | al | St | Ave | [Dd]ept | ver | v | ca
  | Jan | Feb | Mar | Apr | Jun | Jul | Aug | Sep | Sept | Oct | Nov | Dec | Inc | Ltd | Corp | Co | Jr | Sr | Ph\.D | a\.m | p\.m | a\.k\.a | esp | incl

final_abbreviations: etc | min | max | ft | lb | lbs | oz | hr | hrs | tsp | tbsp

openers: >-
  The | A(?=\s) | An | This | That | These | Those | It | Its | He | She | They | We | You | I(?=\s) | Your | Our | His | Her | Their | There | If | But | And
  | Or | So | Then | Next | However | In | On | At | For | To | By | With | Without | From | As | Before | After | When | While | Once | Each | Every | All
  | Some | Any | Do | Don | Make | See | Use | Click | Select | Press | Check | Note | Please | What | How | Otherwise | Now

note_signals: note | notes | tip | hint | info | information | notice | remember | important
warning_signals: warning | caution | danger | attention

alphabet: "[a-z]"
