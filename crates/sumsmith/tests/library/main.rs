//! The library as a program uses it. One binary links in a fraction of the time of many.

mod alphametic_solving;
mod cards_cases;
mod cards_playing;
mod column;
mod conformance;
mod crossnumber;
mod crossword;
mod crossword_files;
mod factor;
mod kakuro_formats;
mod kakuro_published;
mod kakuro_solving;
mod kakuro_tables;
mod magic;
mod mixed_numbers;
mod nim;
mod pseudocode;
mod reasoning;
mod roots;
mod square;
mod unstated_rules;
mod verbs;
mod word_fitting;
mod word_variety;
mod yohaku;
