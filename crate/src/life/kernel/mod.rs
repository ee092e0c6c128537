//! The next generation of 128 cells at once, one cell to a bit of a SIMD word.
//!
//! Rules that count neighbours are adders made of AND and XOR ([`counting`]); every engine uses
//! them, and differs only in how it lines neighbours up. Other rules have no short formula. They
//! run as a decision diagram over long columns ([`circuit`]), or from a table on leaves ([`table`]).

mod circuit;
mod counting;
pub mod lanes;
mod recent;
mod table;

pub use circuit::Circuit;
pub use counting::{Conway, Counting, Row, Totalistic};
pub use table::Table;

use super::rule::{Counts, Neighbourhood, Rule, Transitions};
use std::cell::OnceCell;

pub type Word = wide::u64x2;

/// A rule, compiled.
pub enum Kernel {
    Conway(Conway),
    Totalistic(Box<Totalistic>),
    General(Box<General>),
}

/// A rule that does more than count. Each form is compiled when an engine first needs it.
pub struct General {
    transitions: Transitions,
    circuit: OnceCell<Circuit>,
    table: OnceCell<Table>,
}

impl General {
    pub fn circuit(&self) -> &Circuit {
        self.circuit.get_or_init(|| Circuit::new(&self.transitions))
    }

    pub fn table(&self) -> &Table {
        self.table.get_or_init(|| Table::new(&self.transitions))
    }
}

impl Kernel {
    /// The work of taking one leaf on a generation.
    pub fn work_per_leaf(&self) -> u64 {
        match self {
            Self::Conway(_) => 8,
            Self::Totalistic(_) => 14,
            Self::General(_) => 18,
        }
    }

    fn new(transitions: Transitions) -> Self {
        match transitions.counts().filter(|_| transitions.neighbourhood() == Neighbourhood::Moore) {
            Some(Counts::LIFE) => Self::Conway(Conway),
            Some(counts) => Self::Totalistic(Box::new(Totalistic::new(counts))),
            None => Self::General(Box::new(General {
                transitions,
                circuit: OnceCell::new(),
                table: OnceCell::new(),
            })),
        }
    }
}

/// A rule with its kernels: one, or under some B0 rules one each for even and odd generations.
pub struct Physics {
    rule: Rule,
    phases: [Transitions; 2],
    even: Kernel,
    odd: Option<Kernel>,
}

impl Physics {
    pub fn new(rule: Rule) -> Self {
        let phases @ [even, odd] = rule.phases();
        Self { rule, phases, even: Kernel::new(even), odd: (odd != even).then(|| Kernel::new(odd)) }
    }

    pub fn rule(&self) -> &Rule {
        &self.rule
    }

    pub fn phases(&self) -> &[Transitions; 2] {
        &self.phases
    }

    pub fn is_isotropic(&self) -> bool {
        !matches!(self.even, Kernel::General(_)) || self.rule.transitions.is_isotropic()
    }

    pub fn alternates(&self) -> bool {
        self.odd.is_some()
    }

    /// The kernel that takes `generation` to the next.
    #[inline]
    pub fn kernel(&self, generation: u64) -> &Kernel {
        self.odd.as_ref().filter(|_| generation % 2 == 1).unwrap_or(&self.even)
    }
}
