# The words of the HTML report and of the local web page.
name: Français
# What LanguageTool's clients are told that they can ask for.
locales:
  {fr: French, fr-FR: French (France), fr-BE: French (Belgium), fr-CA: French (Canada), fr-CH: French (Switzerland)}
category: Langue contrôlée

report: Rapport
skip: Aller au texte
overview: Vue d’ensemble
file: Fichier
findings: Signalements
word_count: Mots
above: Phrases au-dessus de {}
by_level: Phrases par niveau
languages: {fr: français, en: anglais, ru: russe}
no_text: Il n’y a pas de texte à vérifier.

filters: Filtres
severity: Gravité
rules: Règles
rewrites: Réécritures
only: isoler
show_all: Tout afficher
flagged: "Phrases signalées\_:"
switches:
  only-flagged: Masquer les autres phrases
  with-notes: Messages dans le texte
  every-level: Niveau de chaque phrase
hardest: Phrases les plus difficiles

sentence: La phrase ouverte
previous: Phrase signalée précédente
next: Suivante
close: Fermer
help: Choisissez une phrase pour voir ses signalements et sa structure. Plus sa teinte est soutenue, plus elle est difficile.
shortcuts:
  - [[N, P], Phrase signalée suivante ou précédente]
  - [[↓, ↑], Parcourir le texte]
  - [[Entrée], Ouvrir une phrase]
  - [[Échap], La fermer]
line: ligne
clean: Rien n’est signalé dans cette phrase.
why: Pourquoi c’est important
delete: (supprimer)
too_hard: Trop difficile pour le niveau {}
rewrite_title: Réécriture
accept: Accepter la réécriture
dimensions_title: Dimensions
dimensions_hint: 0 correspond à une phrase moyenne. Au-delà de ±2, c’est inhabituel.
tree: Arbre de dépendances
tree_hint: Une flèche va d’un mot vers chaque mot qui en dépend.

editor:
  title: Vérifier un texte
  interface: Langue de cette page
  text: Votre texte
  placeholder: Saisissez ou collez un texte, ou déposez un fichier ici. Il n’est envoyé qu’à l’ordinateur où tourne cxcheck, et n’est pas enregistré.
  untitled: texte
  open: Ouvrir un fichier…
  example: Essayer un exemple
  profile: Profil
  level: Niveau des lecteurs
  usual_level: Celui du profil
  language: Langue
  detect: Détecter
  format: Format
  plain: Texte brut
  accept_all: Accepter toutes les réécritures
  edit: Modifier
  undo: Annuler
  download: "Télécharger\_:"
  downloads: {text: Texte, html: Rapport, xml: XML}
  checking: Vérification…
  checked: Texte vérifié.
  converted: Le texte du document est affiché en Markdown. Le fichier lui-même n’est pas modifié.
  unreachable: "Le serveur ne répond pas. «\_cxcheck serve\_» tourne-t-il toujours\_?"
  too_large: Ce fichier ou ce texte est trop gros. Vérifiez-le par parties, ou avec la commande cxcheck.
  not_applied: Cette modification ne peut pas être faite ici sans risque. Faites-la à la main.
  sample: |
    Entretenir la pompe

    La vanne qui se trouve entre la pompe et le réservoir de gauche fuit parfois. Le filtre est remplacé par le technicien. Arrêtez la pompe si le voyant est rouge.

    Si le moteur avait tourné avant le début de l’inspection du circuit hydraulique, le carter, qui conserve une chaleur considérable même après l’arrêt de la ventilation, ne doit pas être touché avant que le responsable ait confirmé que sa température est acceptable.

# Universal Dependencies tags and relations, in plain words.
grammar:
  {ADJ: adjectif, ADP: préposition, ADV: adverbe, AUX: auxiliaire, CCONJ: conjonction de coordination, DET: déterminant,
   INTJ: interjection, NOUN: nom, NUM: numéral, PART: particule, PRON: pronom, PROPN: nom propre, PUNCT: ponctuation,
   SCONJ: conjonction de subordination, SYM: symbole, VERB: verbe, X: autre,
   acl: proposition liée au nom, "acl:relcl": relative, advcl: circonstancielle, advmod: adverbe, amod: épithète,
   appos: apposition, aux: auxiliaire, "aux:pass": auxiliaire du passif, case: préposition, cc: conjonction,
   ccomp: complétive, compound: composé, conj: coordonné, cop: copule, csubj: proposition sujet, dep: dépendant,
   det: déterminant, discourse: interjection, dislocated: détaché, expl: explétif, fixed: locution,
   flat: partie d’un nom, goeswith: partie d’un mot, iobj: objet indirect, list: élément de liste, mark: subordonnant,
   nmod: complément du nom, nsubj: sujet, "nsubj:pass": sujet du passif, nummod: nombre, obj: objet, obl: complément,
   "obl:agent": complément d’agent, orphan: ellipse, parataxis: juxtaposé, punct: ponctuation, root: racine,
   vocative: apostrophe, xcomp: infinitif ou attribut}
