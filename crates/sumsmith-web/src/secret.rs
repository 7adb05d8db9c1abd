//! What must not be guessed: secrets, room codes and the seeds of deals.

/// No vowels, so that a code spells no word, and nothing that looks like a digit.
const CODE_LETTERS: &[u8] = b"CDFGHJKLMNPQRTVWXZ";
const CODE_LENGTH: usize = 5;

pub fn random() -> u64 {
    getrandom::u64().expect("the system has a source of randomness")
}

pub fn room_code() -> String {
    let letter = |_| char::from(CODE_LETTERS[(random() % CODE_LETTERS.len() as u64) as usize]);
    (0..CODE_LENGTH).map(letter).collect()
}

/// A new one is 128 random bits, in hexadecimal.
#[derive(Clone)]
pub struct Secret(String);

impl Secret {
    pub fn new() -> Self {
        Self(format!("{:016x}{:016x}", random(), random()))
    }

    /// One that came from elsewhere.
    pub fn chosen(text: &str) -> Self {
        Self(text.to_owned())
    }

    pub fn reveal(&self) -> &str {
        &self.0
    }

    /// Takes the same time wherever the first difference is.
    pub fn is(&self, guess: &str) -> bool {
        let pairs = self.0.bytes().zip(guess.bytes());
        self.0.len() == guess.len() && pairs.fold(0, |differences, (a, b)| differences | a ^ b) == 0
    }
}
