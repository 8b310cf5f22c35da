# Model-labelled: everyday lemmas by the level at which a learner meets them. Frequency in print underrates many.
A1: >-
  acheter adorer adresse aider aimer aller ami amie anglais animal anniversaire août appartement appeler apprendre
  après-midi argent arriver attendre aujourd'hui automne avion avril aéroport banane banque bateau beau beurre bien
  bientôt billet bière blanc bleu blond boire bon bonjour bonsoir bouche boulangerie bouteille bras bureau bus bébé
  cadeau café cahier campagne carte chaise chambre chanson chanter chapeau chat chaud chaussure chemise cher chercher
  cheval cheveu chien chocolat cinq cinquante cinéma classe clé commencer comprendre content copain couleur cousin
  coûter crayon cuisine dame danser demain dent dessert difficile dimanche dix docteur dormir douche douze décembre
  déjeuner désolé détester dîner eau enfant euro facile faim famille fatigué femme fenêtre fermer fille film fils
  finir fleur football français froid fromage fruit frère février fête gare garçon gentil glace grand grand-mère
  grand-père gris guitare gâteau habiter heure hier hiver homme huit hôpital hôtel intéressant jambe janvier jardin
  jaune jeu jeudi jeune joli jouer jour journal juillet juin jupe jus lait lettre lever leçon lire lit livre lundi
  légume madame mademoiselle magasin mai main maison malade maman manger manteau marcher marché mardi mari mars matin
  mer merci mercredi midi minute monsieur montagne musique musée mère médecin métro nager neige neuf nez noir nom
  novembre nuit numéro octobre oiseau oncle onze orange ordinateur ouvrir page pain pantalon papa parc pardon parent
  parler petit pharmacie photo piano pied piscine pizza plage pleuvoir pluie poisson pomme porte poste poulet
  printemps professeur préférer père quarante quatorze quinze radio regarder repas restaurant revoir riz robe rose
  rouge rue sac salade salle salon salut samedi sandwich seize semaine sept septembre soif soir soixante soleil soupe
  sport stylo sucre supermarché sympa sœur table tante taxi tennis thé toilette tomate train travailler treize trente
  télé téléphone télévision tête université vacance vacances valise vendredi verre vert viande vieux ville vin vingt
  visiter voiture voyage voyager vélo vêtement week-end âge école écouter écrire église élève étudiant étudier été œil
  œuf
A2: >-
  accident acteur addition agréable ajouter allumer amour amoureux amusant amuser appareil apporter appuyer arbre
  armoire arrêt ascenseur asseoir assiette attention avocat bagage baigner bain balcon ballon barbe bibliothèque
  bizarre boisson bol bord botte boucher bouton boîte bruit brûler bœuf calme camion camping canapé canard carotte
  casser ceinture cerise champ champignon chance chanteur chaussette chemin choisir château ciel citron client cochon
  coiffeur coin collègue commander concert conduire confiture confortable conseil cou coucher couper courir courrier
  course court couteau crier crème cuillère cuire cuisiner célèbre cœur dangereux dehors dentiste descendre dessin
  dessiner doigt dommage dos doux drôle délicieux déménager dépêcher emmener ennuyer ennuyeux entrée enveloppe envoyer
  escalier essayer essence examen excellent excuser expliquer farine fauteuil ferme feu feuille fièvre fort forêt four
  fourchette frais fraise frigo frite fumer gagner gant garage genou gorge goût goûter gratuit gros habiller haricot
  herbe heureux horaire huile idée immeuble infirmier inviter jambon jeter jouet lac lampe lapin laver lent lentement
  lion loin louer loup lourd lumière lune lunette magnifique maillot mairie mariage marier message meuble miel mince
  miroir montre morceau moto mouton mur méchant médicament mélanger ménage métier météo nettoyer nuage oignon orage
  oreille oublier panne papier paquet parapluie passeport payer peau peinture perdre peur pile plafond plante plat
  pleurer poche poire poivre pont portable poser poubelle poule pousser pressé promenade promener propre préparer prêt
  prêter pull pâte quai quartier raconter ranger rapide recette remercier rencontrer rendez-vous rentrer reposer
  retard riche rire rivière roi réfléchir réparer répéter réserver réveiller sable saison sale santé sauce sauter
  savon sec sel serveur serviette singe ski soirée sonner sourire souris tapis tard tarte tasse théâtre ticket timbre
  timide toit tomber toucher touriste tourner tranquille triste téléphoner tôt usine vache vaisselle vendeur vendre
  vent ventre veste vide village visage vite voisin voler yaourt écharpe écran éléphant épaule étage éteindre étoile
  île
B1: >-
  abeille abîmer accompagner accrocher accueil accueillir admirer affiche agacer aile amande amitié améliorer annuler
  apercevoir appétit arracher arroser attacher attraper avaler avantage aventure avertir avouer bagarre baisser balai
  bavarder bijou blague blesser bonheur boue bouger bougie bouillir branche brancher briller brosse brouillard cacher
  cage caisse caresser casque casserole cave chaleur chasser chauffage chauffer chèvre cliquer clou coller colline
  colère comparer conseiller copier corde coudre couloir courageux couvercle couverture craindre creuser curieux
  deviner discuter doucement drap décevoir déchirer décorer découper décrire démarrer dépenser déranger déçu effacer
  embrasser emprunter enlever enregistrer expérience facture faute fichier fier fil fondre frapper frotter fâcher
  féliciter geler glisser goutte grimper guérir gêner habitude honte hésiter imaginer imprimer inquiet inquiéter
  insecte installer inventer jaloux larme linge liquide lisse loisir loyer maigre malheureusement marteau mentir
  mordre mou mouche mouiller neveu nid nourrir nourriture obéir offrir ombre ongle outil paisible panier paresseux
  patient paysage peser pierre piquer plaindre plier poids poil poli poussière promettre prudent prévenir punir pêcher
  queue ramasser rappeler rater recommander regretter remplir renseignement respirer ressembler retirer roue ruisseau
  récompense rêver sage serpent serrer soigner sombre sommeil souffler souhaiter soulever surprise sécher tache
  tempête tiroir tissu tousser traverser trembler tromper trou tuyau télécharger verser vider vitre voleur vérifier
  échapper échelle éclair énerver étonner éviter
