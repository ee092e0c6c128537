//! Any rule as a binary decision diagram, evaluated one gate at a time over a stretch of words,
//! so that interpreting a gate costs little beside running it.

use super::Word;
use crate::life::rule::Transitions;

/// Words in a stretch. The values of every gate must fit the first-level cache.
const STRETCH: usize = 16;

/// Chooses between two earlier values by one cell of the view.
#[derive(Clone, Copy, PartialEq)]
struct Gate {
    view_bit: usize,
    if_dead: usize,
    if_alive: usize,
}

/// Values 0 and 1 are the constants, and gate n gives value n + 2.
pub struct Circuit {
    gates: Vec<Gate>,
    output: usize,
}

impl Circuit {
    pub fn new(transitions: &Transitions) -> Self {
        let mut circuit = Self { gates: Vec::new(), output: 0 };
        circuit.output = circuit.decide(transitions, 0, 0);
        circuit
    }

    /// The value of the rule, given the bits of `view` below `view_bit`.
    fn decide(&mut self, transitions: &Transitions, view: u16, view_bit: usize) -> usize {
        if view_bit == 9 {
            return transitions.next(view).into();
        }
        let if_dead = self.decide(transitions, view, view_bit + 1);
        let if_alive = self.decide(transitions, view | 1 << view_bit, view_bit + 1);
        if if_dead == if_alive {
            return if_dead;
        }
        let gate = Gate { view_bit, if_dead, if_alive };
        2 + self.gates.iter().position(|&known| known == gate).unwrap_or_else(|| {
            self.gates.push(gate);
            self.gates.len() - 1
        })
    }

    /// The next generation of the middle one of three columns, which are two words longer than
    /// `next`: one above and one below.
    pub fn step_column(&self, columns: [&[Word]; 3], next: &mut [Word]) {
        let mut values = vec![[Word::splat(0); STRETCH]; self.gates.len() + 2];
        values[1] = [Word::splat(u64::MAX); STRETCH];
        let mut inputs = [[Word::splat(0); STRETCH + 2]; 3];
        for (stretch, next) in next.chunks_mut(STRETCH).enumerate() {
            for (input, column) in inputs.iter_mut().zip(columns) {
                input[..next.len() + 2]
                    .copy_from_slice(&column[stretch * STRETCH..][..next.len() + 2]);
            }
            for (index, gate) in self.gates.iter().enumerate() {
                let (earlier, later) = values.split_at_mut(index + 2);
                let cells = &inputs[2 - gate.view_bit % 3][2 - gate.view_bit / 3..][..STRETCH];
                let (dead, alive) = (&earlier[gate.if_dead], &earlier[gate.if_alive]);
                for at in 0..STRETCH {
                    later[0][at] = dead[at] ^ (cells[at] & (dead[at] ^ alive[at]));
                }
            }
            next.copy_from_slice(&values[self.output][..next.len()]);
        }
    }
}
