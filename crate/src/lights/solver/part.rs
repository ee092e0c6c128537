//! Cells that no link joins to any others. A part numbers its own cells from 0, in the board's order.

use super::{
    Chase,
    peeling::{Peeling, Wiring, transposed},
};
use crate::{
    job::Meter,
    lights::{Board, Colours, Digits, Grid},
};
use std::rc::Rc;

#[derive(Clone, Debug)]
enum Method {
    Chase(Chase),
    Peeling(Box<Peeling>),
}

#[derive(Clone, Debug)]
pub struct Part {
    pub cells: Vec<u32>,
    method: Method,
    /// A basis of the presses that change nothing.
    pub quiet: Rc<[Digits]>,
    /// A basis of the weightings of lamps whose sum no press changes.
    pub invariants: Rc<[Digits]>,
    /// The most steps that one press advances lamps by, in all.
    pub widest: u32,
}

impl Part {
    pub fn classic(grid: &Grid) -> Self {
        let chase = Chase::new(grid.width(), grid.height());
        let quiet: Rc<[_]> = chase.quiet_patterns().map(Digits::from_bits).collect();
        let cells = (0..grid.cells() as u32).collect();
        Self { cells, method: Method::Chase(chase), invariants: quiet.clone(), quiet, widest: 5 }
    }

    pub async fn all(board: &Board, colours: Colours, meter: &Meter) -> Vec<Self> {
        let mut wiring = Wiring::new();
        for cell in 0..board.cells() {
            wiring.push(links(board, colours, cell));
            meter.spend(50 + 20 * wiring[cell].len() as u64).await;
        }
        let (groups, local) = connected(board, &wiring);
        let is_mutual = board.is_mutual();
        let mut parts = Vec::new();
        for cells in groups {
            let mut reach: Wiring =
                cells.iter().map(|&cell| std::mem::take(&mut wiring[cell as usize])).collect();
            reach.iter_mut().flatten().for_each(|link| link.0 = local[link.0 as usize]);
            let (peeling, quiet) = Peeling::new(&reach, colours, meter).await;
            let quiet: Rc<[_]> = quiet.into();
            let invariants = if is_mutual || quiet.is_empty() {
                quiet.clone()
            } else {
                Peeling::new(&transposed(&reach), colours, meter).await.1.into()
            };
            let steps = reach.iter().map(|links| links.iter().map(|link| u32::from(link.1)).sum());
            let widest = steps.fold(1, u32::max);
            let method = Method::Peeling(Box::new(peeling));
            parts.push(Self { cells, method, quiet, invariants, widest });
            meter.spend(1000).await;
        }
        parts
    }

    /// Some presses that make these changes, both in the part's numbering.
    pub fn solve(&self, changes: &Digits) -> Option<Digits> {
        match &self.method {
            Method::Chase(chase) => chase.solve_whole(changes.bits()).map(Digits::from_bits),
            Method::Peeling(peeling) => peeling.solve(changes),
        }
    }

    pub fn share_of(&self, whole: &Digits) -> Digits {
        if self.cells.len() == whole.len() {
            return whole.clone();
        }
        Digits::from_values(
            whole.colours(),
            self.cells.iter().map(|&cell| whole.get(cell as usize)),
        )
    }

    pub fn add_to(&self, whole: &mut Digits, share: &Digits, times: u8) {
        if self.cells.len() == whole.len() {
            return whole.add(share, times);
        }
        share
            .support()
            .for_each(|(at, digit)| whole.add_at(self.cells[at] as usize, digit * times));
    }
}

fn links(board: &Board, colours: Colours, cell: usize) -> Vec<(u32, u8)> {
    let mut links: Vec<(u32, u8)> = Vec::with_capacity(9);
    board.for_each_reached(cell, |lamp| {
        match links.iter_mut().find(|link| link.0 == lamp as u32) {
            Some(link) => link.1 = (link.1 + 1) % colours.count(),
            None => links.push((lamp as u32, 1)),
        }
    });
    links.retain(|link| link.1 != 0);
    links
}

/// The cells of each part, and each cell's number within its part.
fn connected(board: &Board, wiring: &Wiring) -> (Vec<Vec<u32>>, Vec<u32>) {
    fn first_of(earlier: &mut [u32], mut cell: u32) -> u32 {
        while earlier[cell as usize] != cell {
            earlier[cell as usize] = earlier[earlier[cell as usize] as usize];
            cell = earlier[cell as usize];
        }
        cell
    }
    let mut earlier: Vec<u32> = (0..wiring.len() as u32).collect();
    for (cell, links) in (0..).zip(wiring) {
        for &(lamp, _) in links {
            let (a, b) = (first_of(&mut earlier, cell), first_of(&mut earlier, lamp));
            earlier[a.max(b) as usize] = a.min(b);
        }
    }
    let (mut groups, mut local) = (vec![Vec::new(); wiring.len()], vec![0; wiring.len()]);
    for cell in board.lamps() {
        let group = &mut groups[first_of(&mut earlier, cell as u32) as usize];
        local[cell] = group.len() as u32;
        group.push(cell as u32);
    }
    groups.retain(|group| !group.is_empty());
    (groups, local)
}
