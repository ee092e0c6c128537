//! The lamps that a press changes on a grid, as offsets from it: a set within a 7×7 square.

use crate::{gf2::ones_of, lights::LightsError};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Neighbourhood {
    Plus,
    Knight,
    Diagonal,
    King,
}

impl Neighbourhood {
    const ALL: [Self; 4] = [Self::Plus, Self::Knight, Self::Diagonal, Self::King];

    fn has(self, (dx, dy): (i32, i32)) -> bool {
        let squared_distances: &[i32] = match self {
            Self::Plus => &[1],
            Self::Diagonal => &[2],
            Self::King => &[1, 2],
            Self::Knight => &[5],
        };
        squared_distances.contains(&(dx * dx + dy * dy))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stencil(u64);

const RADIUS: i32 = 3;
const SIDE: i32 = 2 * RADIUS + 1;
const SQUARE: Stencil = Stencil((1 << (SIDE * SIDE)) - 1);

fn bit((dx, dy): (i32, i32)) -> u64 {
    1 << ((dy + RADIUS) * SIDE + dx + RADIUS)
}

impl Stencil {
    /// With the lamp itself.
    pub fn named(name: Neighbourhood) -> Self {
        Self(SQUARE.offsets().filter(|&offset| name.has(offset)).map(bit).sum()).with_itself(true)
    }

    pub fn drawn(offsets: &[(i32, i32)]) -> Result<Self, LightsError> {
        if !offsets.iter().all(|offset| SQUARE.offsets().any(|inside| inside == *offset)) {
            return Err(LightsError::LightsWideStencil { max: RADIUS as u32 });
        }
        Ok(Self(offsets.iter().fold(0, |set, &offset| set | bit(offset))))
    }

    pub fn checked(self) -> Result<Self, LightsError> {
        (1..=SQUARE.0).contains(&self.0).then_some(self).ok_or(LightsError::LightsEmptyStencil)
    }

    pub fn with_itself(self, itself: bool) -> Self {
        Self(if itself { self.0 | bit((0, 0)) } else { self.0 & !bit((0, 0)) })
    }

    pub fn has_itself(self) -> bool {
        self.0 & bit((0, 0)) != 0
    }

    pub fn name(self) -> Option<Neighbourhood> {
        Neighbourhood::ALL.into_iter().find(|&name| Self::named(name) == self.with_itself(true))
    }

    pub fn offsets(self) -> impl Iterator<Item = (i32, i32)> {
        ones_of(self.0).map(|place| (place as i32 % SIDE - RADIUS, place as i32 / SIDE - RADIUS))
    }

    pub fn is_mutual(self) -> bool {
        self.offsets().all(|(dx, dy)| self.0 & bit((-dx, -dy)) != 0)
    }
}
