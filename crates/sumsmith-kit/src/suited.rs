//! Options of `generate` that are chosen for the user.

use crate::{Args, Family, Opt, Settings};

#[doc(hidden)]
impl dyn Family + '_ {
    /// The options of its `generate`.
    pub fn generate_options(&self) -> Vec<Opt> {
        self.verb("generate").map_or(Vec::new(), |verb| verb.options)
    }

    /// The options that are given, without these.
    pub fn without(&self, args: &Args, names: &[&str]) -> Args {
        let options = self.generate_options();
        let mut kept = Args::defaults(&options);
        for option in options.iter().filter(|it| args.is_given(it.name)) {
            if let Some(value) = args.text(option.name).filter(|_| !names.contains(&option.name)) {
                kept.set(option, value).expect("the value was accepted before");
            }
        }
        kept
    }

    /// The options with each of these settings that is not given, and goes with those that are.
    /// Of several values for one option, the first that goes is taken.
    pub fn suited(&self, args: &Args, settings: Settings) -> Args {
        let (options, mut suited) = (self.generate_options(), args.clone());
        for (name, value) in settings {
            if suited.is_given(name) {
                continue;
            }
            let option = options.iter().find(|option| option.name == *name);
            let mut tried = suited.clone();
            tried.set(option.expect("a family's own option"), value).expect("its own value");
            if self.generator(&tried).is_ok() {
                suited = tried;
            }
        }
        suited
    }

    /// The options with what their `age` means in its place.
    pub fn for_age(&self, args: &Args) -> Args {
        let Some(age) = args.number::<u8>(Opt::AGE.name) else { return args.clone() };
        let band = self.ages().iter().rfind(|band| band.0 <= age);
        self.suited(&self.without(args, &[Opt::AGE.name]), band.map_or(&[], |band| band.1))
    }
}
