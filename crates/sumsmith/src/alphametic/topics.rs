//! Lists of words that belong together.

const TOPICS: [(&str, &str); 14] = [
    (
        "planets",
        "mercury venus earth mars jupiter saturn uranus neptune pluto sun moon ceres eris \
      titan io europa triton rhea dione ariel oberon charon star stars comet meteor orbit planet \
      planets solar lunar nova rings",
    ),
    (
        "colours",
        "red orange yellow green blue indigo violet purple pink brown black white grey gold \
      silver amber beige bronze cerise coral cream crimson cyan ebony emerald ginger ivory jade lemon \
      lilac lime magenta maroon mauve navy ochre olive pearl rose ruby rust sage scarlet sepia sienna \
      tan teal umber",
    ),
    (
        "animals",
        "ant ape bat bear beaver bee boar camel cat cow deer dog donkey eel elk ferret fox \
      frog gerbil goat hare hen horse hyena koala lamb lemur leopard lion llama mare mole monkey moose \
      mouse newt otter ox panda panther pig pony puma rabbit ram rat seal sheep sloth snail snake stag \
      stoat tapir tiger toad turtle weasel whale wolf zebra",
    ),
    (
        "birds",
        "auk crane crow dove duck eagle egret emu falcon finch gannet goose grebe grouse gull \
      hawk hen heron ibis jay kestrel kite kiwi lark linnet loon magpie martin oriole osprey owl \
      parrot petrel pigeon plover puffin quail raven rhea robin rook snipe sparrow stork swallow swan \
      swift teal tern thrush toucan wren",
    ),
    (
        "fruit",
        "apple apples apricot banana berry cherry citron damson date dates fig figs fruit grape \
      grapes guava kiwi lemon lemons lime limes lychee mango melon melons olive orange oranges papaya \
      peach pear pears plum plums prune quince raisin salad satsuma sloe tomato",
    ),
    (
        "food",
        "bacon bagel bean beans beef beet bread broth bun butter cake carrot cereal cheese corn \
      cream dinner egg eggs feast ham honey jam leek lentil lunch meal meat noodle nut oats onion \
      pasta pea peas pepper pie pizza potato rice roast roll salad salt sauce soup steak stew sugar \
      supper tart tea toast",
    ),
    (
        "trees",
        "acacia acorn alder apple ash aspen bark beech birch branch cedar cherry ebony elder elm \
      fir forest grove hazel holly larch laurel leaf leaves lime linden maple oak olive palm pear pine \
      plane poplar root roots rowan seed spruce teak timber tree trees trunk walnut willow wood yew",
    ),
    (
        "weather",
        "autumn breeze cloud clouds cold dew drizzle fog frost gale gust hail haze heat hot \
      ice mist monsoon rain rainbow season seasons shower sky sleet snow spring squall storm storms \
      summer sun sunny sunset thaw thunder tornado warm weather wet wind winds winter",
    ),
    (
        "countries",
        "angola austria belize benin brazil canada chad chile china cuba denmark egypt \
      eritrea estonia fiji france gabon ghana greece guinea haiti india iran iraq ireland israel italy \
      japan kenya laos latvia mali malta nauru nepal niger nigeria norway oman panama peru poland \
      qatar russia samoa senegal serbia spain sudan sweden togo tonga tunisia uganda",
    ),
    (
        "elements",
        "argon arsenic barium boron carbon cerium cobalt copper erbium gold helium indium \
      iodine iron krypton lead lithium neon nickel osmium oxygen radium radon silicon silver sodium \
      sulfur tin uranium xenon zinc atom atoms element metal metals",
    ),
    (
        "music",
        "alto aria band banjo bass beat bell cello choir chord cornet drum drums duet flute gong \
      guitar harp horn lute lyre melody music note notes oboe octet opera organ piano rest rhythm \
      scale score sitar solo sonata song tempo tenor tone treble trio tuba tune viola violin",
    ),
    (
        "school",
        "add answer art atlas bell board book books chalk class count desk eraser essay exam \
      grade ink learn lesson letter map maths note notes number page paper pen pencil pupil read \
      ruler school science spell student study sum sums teach teacher term test tutor write",
    ),
    (
        "sea",
        "anchor bay beach boat coast cod coral crab dolphin eel fish harbour island lobster mast \
      oar ocean otter oyster pearl pier pirate port prawn reef sail sailor salmon salt sand sea seal \
      shark shell ship shore squid storm surf tide tuna water wave waves whale",
    ),
    (
        "greek",
        "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho \
      sigma tau upsilon phi chi psi omega",
    ),
];

/// The topics' names.
pub(super) const NAMES: [&str; TOPICS.len()] = {
    let (mut names, mut index) = ([""; TOPICS.len()], 0);
    while index < names.len() {
        names[index] = TOPICS[index].0;
        index += 1;
    }
    names
};

/// A topic's words, in lower case.
pub(super) fn words(name: &str) -> Option<Vec<&'static str>> {
    TOPICS.iter().find(|(known, _)| *known == name).map(|(_, words)| words.split(' ').collect())
}
