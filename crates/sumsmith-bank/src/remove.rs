//! Taking puzzles out.

use crate::{Bank, Stored};
use sumsmith::Result;

impl Bank {
    /// Removes these puzzles and their uses, in one step.
    pub fn remove(&self, puzzles: &[Stored]) -> Result<()> {
        self.change(|connection| {
            let mut delete = connection.prepare("DELETE FROM puzzles WHERE id = ?")?;
            puzzles.iter().try_for_each(|stored| delete.execute([stored.id]).map(drop))
        })
    }
}
