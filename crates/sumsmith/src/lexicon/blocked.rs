//! Words that no generated puzzle holds, as children solve them.

use std::collections::HashSet;
use std::sync::LazyLock;

/// Blocked with their regular endings.
const WORDS: &str = "abort abortion abuse abuser addict adulterer adultery anal anus arouse arousal \
arse ass balls ballsy bastard bawd bawdy beaner behead bimbo bisexual bloody boink bondage boner bong \
bonk boob booby booty booze bordello bosom bra breast brothel bugger bum busty butch butt buttock \
buxom carnal castrate chink clit cocaine cock coitus coital condom coolie coon corpse crap cretin \
cripple crotch cum cuss dago damn darkie darky dick dike dildo dong dope douche drug druggie drunk \
drunkard drunken dyke ecstasy enema erect erection eunuch fag faggot fanny fart feces fecal fetish \
fondle foreplay foreskin frig ganja gay genocide ghetto gigolo gimp gonad gook goy goyim gringo groin grope \
gyp gypsy harem harlot hash hashish hell heroin hickey holocaust homicide homo honky hooker hooter \
horny hots hump hussy hymen idiot imbecile impotent incest injun jap jihad jizz junkie kike kill killer \
kinky kraut labia lech lecher lesbian lewd libido lingerie lube lust lustful lusty lynch marijuana \
massacre meth mick midget molest molester moron moronic mulatto murder murderer naked nazi negress \
negro nig nipple nooky nookie nude nudist nudity nympho opium orgy orgies ovary overdose panties panty \
pecker pee penile penis perv pervert phallic phallus pimp playboy poo poof poop porno pouf prick puberty \
pubes pubic pubis puke pussy pussies queer quickie quim racism racist randy rape rapist raunchy rectal \
rectum redneck redskin retard sadism sadist schlong screwing scrotum seduce seduction semen sensual \
sex sexier sexiest sexily sexism sexist sexy shag sissy skank slag slaughter slave slavery sleaze \
sleazy slut smut snog sod sodomy spank spastic spaz sperm spic spook spunk squaw stab stoned stoner \
strangle stripper suck suicidal suicide tampon tart teat terrorism terrorist testes testis thong tit \
titties titty topless torture tosser tramp tranny trollop turd twat urinal urinate urine uterus \
vibrator virgin voyeur vulva wank wanker wench wetback whitey willy wino wog womb wop yid";

/// Blocked wherever they stand in a word.
const PARTS: [&str; 34] = [
    "ASSHOLE",
    "BITCH",
    "BLOWJOB",
    "BOLLOCK",
    "CLITOR",
    "COCKSUCK",
    "COPULAT",
    "CUNNILING",
    "CUNT",
    "DICKHEAD",
    "EJACULAT",
    "EROTIC",
    "FELLAT",
    "FORNICAT",
    "FUCK",
    "GENITAL",
    "GODDAM",
    "JACKASS",
    "MASTURB",
    "NIGG",
    "ORGAS",
    "PEDOPHIL",
    "PAEDOPHIL",
    "PISS",
    "PORN",
    "PROSTITUT",
    "SEXUAL",
    "SHIT",
    "SODOMI",
    "TESTICL",
    "VAGIN",
    "WHOR",
    "WHITETRASH",
    "SCUMBAG",
];

static FORMS: LazyLock<HashSet<Vec<u8>>> = LazyLock::new(|| {
    let mut forms = HashSet::new();
    for word in WORDS.split(' ').map(str::to_ascii_uppercase) {
        let doubled = format!("{word}{}", &word[word.len() - 1..]);
        for stem in [word.trim_end_matches('E'), &word, &doubled] {
            forms.extend(["ED", "ING", "Y"].map(|ending| format!("{stem}{ending}").into_bytes()));
        }
        forms.extend(["", "S", "ES"].map(|ending| format!("{word}{ending}").into_bytes()));
    }
    // These only look like forms of a blocked word.
    for word in
        ["BRAY", "BRAES", "BRAYED", "CUMIN", "SPICY", "SPICED", "SPICES", "SPICING", "HASHED"]
    {
        forms.remove(word.as_bytes());
    }
    forms
});

/// Whether a word in capitals is unfit for children.
pub(crate) fn is_blocked(word: &[u8]) -> bool {
    let has = |part: &&str| {
        let part = part.as_bytes();
        word.windows(part.len()).any(|it| it[0] == part[0] && it == part)
    };
    FORMS.contains(word) || PARTS.iter().any(has)
}

#[test]
fn forms_are_blocked_and_innocent_words_are_not() {
    assert!(["RAPED", "SLUTTY", "BULLSHIT", "KILLS"].iter().all(|it| is_blocked(it.as_bytes())));
    assert!(!["GRAPE", "CLASS", "SPICY", "SKILL"].iter().any(|it| is_blocked(it.as_bytes())));
}
