# Model-labelled: everyday lemmas by the level at which a learner meets them. Frequency in print underrates many.
A1: >-
  address afternoon age airport animal answer apple april arm ask august aunt autumn baby bad bag ball banana bank
  bath bathroom beach beautiful bed bedroom beer begin bicycle big bike bird birthday black blue boat body book bottle
  box boy bread breakfast brother brown bus busy butter buy bye cafe cake call camera car card carrot cat chair cheap
  cheese chicken child chocolate cinema city class classroom clean clock close clothes coat coffee cold color colour
  come computer cook country cousin cow cup dad dance daughter day dear december desk dictionary difficult dinner
  doctor dog dollar door draw dress drink drive ear early easy eat egg eight eighteen eighty eleven email english
  evening expensive eye face family famous farm fast father favorite favourite february fifteen fifty film find fine
  finish fish five floor flower fly food foot football forty four fourteen friday friend fruit fun funny game garden
  girl give glass go good goodbye grandfather grandma grandmother grandpa great green grey guitar hair hand happy hat
  head hear hello help hi hobby holiday home homework horse hospital hot hotel hour house hundred hungry husband ice
  interesting january job juice july june key kitchen know lake language late learn leg lemon lesson letter library
  like listen little live long look love lunch man map march meat meet menu milk minute mom monday money month morning
  mother mountain mouth movie mum museum music name near new newspaper nice night nine nineteen ninety nose november
  number october okay old open orange page paper parent park party pen pencil people pet phone photo piano picture pig
  pink pizza plane play please potato pretty question radio rain read red restaurant rice river room run sad salad
  salt sandwich saturday school sea see sell september seven seventeen seventy sheep shirt shoe shop shopping short
  shower sing sister sit six sixteen sixty skirt sleep slow small snow sofa son song sorry soup speak sport spring
  station stop story street student study sugar summer sun sunday sunny supermarket swim table talk tall taxi tea
  teach teacher telephone television ten tennis thank thanks thirsty thirteen thirty thursday ticket tired today
  toilet tomato tomorrow tonight tooth town toy train tree trousers tuesday twelve twenty umbrella uncle understand
  usually vegetable visit wait wake walk wall want warm wash watch water wear weather wednesday week weekend welcome
  white wife window wine winter woman word work write yellow yes yesterday young zoo
A2: >-
  accident actor add adult adventure advice afraid agree alone already amazing ambulance angry anybody anywhere
  apartment arrive art artist asleep awful bake balloon band basket basketball battery bean bear beard bee beef
  believe bell belt bill biscuit bit blanket blood blow board boil bone boot bored boring borrow boss bottom bowl
  brave break bridge bright bring brush build building burn button cabbage camp candle candy cap careful carefully
  carpet carry castle catch ceiling cent centre channel chat check chef chip choose church circle clever click climb
  cloud cloudy coin comb comfortable concert cookie cool copy corner cost cough cover crazy cream cross crowd cry
  cupboard curtain customer cut danger dangerous dark decide delicious dentist dessert diary die different dirty dish
  doll downstairs dream driver drop drum dry duck earth east elephant empty engine enjoy enter envelope exam example
  excellent excited exciting excuse exercise explain factory fall fan farmer fat feel fever field fill finger fire
  flat flight flour fog follow foreign forest forget fork fox free fresh fridge friendly frog fry full furniture gate
  gift glad glove goat gold grape grass guess guest gym half ham happen hate headache healthy heart heavy hill hit
  hole honey hope horrible hurry hurt idea ill important information insect internet invite island jacket jam jeans
  joke journey jump keyboard kick kid kilo kind king kiss knee knife lady lamp laptop laugh lazy leaf lend lift light
  lion lip list lock lose loud lovely luck lucky luggage machine magazine mail market marry meal medicine message
  middle midnight mirror miss mistake mix monkey moon motorbike mouse mushroom neck neighbor neighbour noise noisy
  noon north nurse nut ocean office oil onion order oven pack pain paint pair pan passenger passport password pasta
  pay pear pepper perfect picnic piece pillow pilot plant plastic plate pocket police polite pool poor popular
  postcard pour practise prefer prepare present press price print printer prize problem pull pupil purple push queen
  quick quickly quiet rabbit rainy ready remember rent repair repeat rest rich ride ring road rock roof round rubbish
  safe sand sauce sausage save scarf scissors screen seat secret send shelf shine ship shoulder shout shut sick sign
  silver simple singer size ski skin sky smell smile smoke snack snake soap sock soft sometimes soon sound south spell
  spend spider spoon square stair stamp star stay steak steal stomach stone storm strange strawberry strong stupid
  suddenly suit suitcase surprise sweater sweet taste teenager tent terrible text theatre thick thin throw tidy tie
  tiger toe tongue touch tour tourist towel tower traffic travel trip truck turn ugly uniform university upstairs
  useful vacation village violin visitor voice waiter wallet wedding west wet wheel wind windy wing wolf wonderful
  wood wool worry wrong yard zero
B1: >-
  ability absolutely accept accommodation achieve admire admit advantage advertise advertisement advise afford
  afterwards alarm amazed ambition amount ankle anniversary announce annoy anxious apologise apologize appear apply
  appointment appreciate argue arrange arrest ashamed attach attend attitude attract audience available average avoid
  awake bandage bark behave behaviour bend bite bitter blame blind boiler bother branch breath breathe breeze bucket
  bug bull bush cable cage calculate calm cancel cave celebrate celebration chain charming cheat cheek cheer cheerful
  chest chew chin chop clap cliff cloth colleague collect compare complain confident confuse connect continue
  convenient conversation correct cottage cotton courage crash cruel cucumber curious cushion damage deaf decorate
  decrease definitely delay delete delighted deliver depend describe desert deserve destroy dig disagree disappear
  disappoint disappointed discover discuss disease disgusting disturb dive divide download drawer drown dull dust earn
  elbow electricity embarrass encourage enormous entrance environment equipment escape exhausted exhibition exit
  expect explore fasten feather fence file flag float flood fold folder forgive fortunately freeze frighten garage
  garlic generous gentle gently ghost glue grateful grill guilty habit hammer handle handsome harm heat heel hide
  honest hug hunt imagine immediately impossible improve ingredient injure insert install instruction interrupt invent
  invitation iron jar jealous jewellery jug kettle kitten knock label ladder lamb lately leather lid liquid lonely
  loose melt mess mild mud nail narrow neat needle nephew nervous nest niece notice obey opposite ordinary owe parcel
  patient peach peel persuade pile pill pin pipe pity pleasant plug pollution pot powder pray pretend promise proud
  pump punish puppy puzzle quantity queue rarely realise receipt recipe recommend recycle refuse regret relax remind
  remove replace reply rescue rope rough rub rude sail scared scream seed select separate shade shadow shake shame
  sharp shave shell shy silly sink slice slide slip smooth sore sour spicy spill spoil steam steep stick stir stove
  stretch suggest swallow sweep switch sword tail tap tear temperature thief throat thumb thunder tight tin tiny tool
  tray tube twice tyre unfortunately unhappy unusual upset valley warn waste wave weigh whisper wipe wire wise worried
  wrap wrist
