//! A short or-of-ands that holds at the wanted positions and at none of the unwanted, by beam search over bit sets.

use super::atoms::quantities;
use super::table::{Cell, Table};
use crate::arena::Arena;
use crate::effort::{Effort, Result};
use crate::term::{Function, Op, Term};

const BEAM: usize = 5;
const MOST_ATOMS_IN_A_CASE: usize = 5;
const MOST_CASES: usize = 32;
const MOST_POSITIONS: usize = 1 << 15;
/// A case that adds no more positions than this is clearer as their list.
const MOST_LISTED: usize = 2;

/// A set of the positions, by their places in the list.
pub(crate) type Bits = Vec<u64>;

struct Atom {
    term: Term,
    /// Plainer atoms cost less.
    cost: usize,
    holds: Bits,
}

/// Positions, with the comparisons that tell them apart.
pub(crate) struct Samples {
    pub positions: Vec<Vec<i64>>,
    atoms: Vec<Atom>,
    /// A position with a coordinate this large is no exception near the start, but a sign of a pattern not seen.
    far: Vec<i64>,
}

/// A conjunction under way.
#[derive(Clone)]
struct Case {
    atoms: Vec<usize>,
    holds: Bits,
    cost: usize,
}

pub(super) fn guess(table: &Table, arena: &Arena, effort: &Effort) -> Result<Option<Term>> {
    let Some(samples) = Samples::of(table, arena, effort)? else { return Ok(None) };
    let [wanted, unwanted] =
        [Cell::Loss, Cell::Win].map(|cell| samples.those(|position| table.cell(position) == Some(cell)));
    samples.cover(&wanted, &unwanted, effort)
}

fn count(one: &[u64], other: &[u64]) -> usize {
    one.iter().zip(other).map(|(one, other)| (one & other).count_ones() as usize).sum()
}

pub(crate) fn both(one: &[u64], other: &[u64]) -> Bits {
    one.iter().zip(other).map(|(one, other)| one & other).collect()
}

fn has(bits: &[u64], place: usize) -> bool {
    bits[place / 64] >> (place % 64) & 1 == 1
}

/// `quantity op number`, as a person would write it.
fn comparison(quantity: &Term, op: Op, number: i64) -> Term {
    let flipped = match op {
        Op::Le => Op::Ge,
        Op::Ge => Op::Le,
        _ => op,
    };
    match (quantity, op, number) {
        (Term::Call(Function::PowerOfTwo, _), ..) if (op == Op::Eq) == (number == 1) => quantity.clone(),
        (Term::Call(Function::PowerOfTwo, _), ..) => !quantity.clone(),
        (Term::Binary(Op::Sub, parts), _, 0) => parts[0].clone().with(op, parts[1].clone()),
        (Term::Binary(Op::Sub, parts), Op::Le, -1) => parts[0].clone().with(Op::Lt, parts[1].clone()),
        (Term::Binary(Op::Sub, parts), Op::Ge, 1) => parts[0].clone().with(Op::Gt, parts[1].clone()),
        (Term::Binary(Op::Sub, parts), _, ..0) => {
            (parts[1].clone() - parts[0].clone()).with(flipped, -number)
        }
        _ => quantity.clone().with(op, number),
    }
}

impl Samples {
    /// The playable positions whose outcome the table knows, unless they are too many.
    pub fn of(table: &Table, arena: &Arena, effort: &Effort) -> Result<Option<Self>> {
        let known =
            (0..table.cells.len()).filter(|&index| matches!(table.cells[index], Cell::Loss | Cell::Win));
        let positions: Vec<_> = known.map(|index| table.position(index)).collect();
        if positions.len() > MOST_POSITIONS {
            return Ok(None);
        }
        let (width, words) =
            (1 << table.digits.iter().copied().max().unwrap_or(0), positions.len().div_ceil(64));
        let mut samples = Self {
            positions,
            atoms: Vec::new(),
            far: table
                .digits
                .iter()
                .map(|digits| (3 << digits) / 4)
                .map(|far: i64| if far < 6 { i64::MAX } else { far })
                .collect(),
        };
        let everywhere = samples.those(|_| true);
        let mut seen = foldhash::HashSet::from_iter([everywhere.clone(), vec![0; words]]);
        let mut atoms = Vec::new();
        for quantity in quantities(table, &arena.game, effort)? {
            effort.spend(samples.positions.len() * (1 + quantity.size()) / 4)?;
            let is_remainder = matches!(quantity, Term::Binary(Op::Mod, _));
            let largest = if is_remainder {
                width
            } else if quantity.size() <= 3 {
                width / 2
            } else {
                width.min(48) / 4
            };
            let modulus =
                quantity.parts().last().and_then(Term::number).filter(|_| is_remainder).unwrap_or(0) as usize;
            let mut by_value = vec![Bits::new(); 2 * largest as usize + 3];
            for (place, position) in samples.positions.iter().enumerate() {
                let value = quantity.value(position).unwrap_or(0).clamp(-largest - 1, largest + 1);
                let equal = &mut by_value[(value + largest + 1) as usize];
                equal.resize(words, 0);
                equal[place / 64] |= 1 << (place % 64);
            }
            let (mut below, others) = (vec![0; words], |bits: &Bits| {
                Vec::from_iter(bits.iter().zip(&everywhere).map(|(bits, all)| all & !bits))
            });
            for (value, equal) in (-largest - 1..).zip(by_value).filter(|(_, equal)| !equal.is_empty()) {
                let at_least = others(&below);
                below.iter_mut().zip(&equal).for_each(|(below, equal)| *below |= equal);
                let kinds = [
                    (Op::Ne, 2, others(&equal)),
                    (Op::Eq, 0, equal),
                    (Op::Le, 1, below.clone()),
                    (Op::Ge, 1, at_least),
                ];
                for (op, cost, holds) in kinds.into_iter().filter(|_| value.abs() <= largest) {
                    let cost =
                        4 * quantity.size() + modulus + cost + (value.unsigned_abs() + 1).ilog2() as usize;
                    atoms.push(Atom { term: comparison(&quantity, op, value), cost, holds });
                }
            }
            effort.fit(atoms.len() * (8 + words / 4))?;
        }
        effort.spend(atoms.len() * (20 + words / 6))?;
        atoms.sort_by_key(|atom| atom.cost);
        samples.atoms = atoms.into_iter().filter(|atom| seen.insert(atom.holds.clone())).collect();
        Ok(Some(samples))
    }

    pub fn those(&self, is_wanted: impl Fn(&[i64]) -> bool) -> Bits {
        let word = |chunk: &[Vec<i64>]| {
            (0..).zip(chunk).map(|(bit, position)| u64::from(is_wanted(position)) << bit).sum()
        };
        self.positions.chunks(64).map(word).collect()
    }

    /// `None` if no short formula will do.
    pub fn cover(&self, wanted: &Bits, unwanted: &Bits, effort: &Effort) -> Result<Option<Term>> {
        let (mut left, mut cases, mut listed) = (wanted.clone(), Vec::<Case>::new(), Vec::new());
        let mut order = Vec::from_iter(0..self.positions.len());
        order.sort_by_key(|&place| self.positions[place].iter().sum::<i64>());
        loop {
            order.retain(|&place| has(&left, place));
            // A position well away from the start is the likeliest to follow the general pattern.
            let Some(&seed) = order.get(order.len() * 2 / 3) else { break };
            let is_far = self.positions[seed].iter().zip(&self.far).any(|(value, far)| value >= far);
            match self
                .best_case(seed, &left, unwanted, effort)?
                .filter(|case| count(&case.holds, wanted) > MOST_LISTED)
            {
                // So small a share of an endless pattern is a coincidence.
                Some(case) if is_far && count(&case.holds, wanted) * MOST_CASES < count(wanted, wanted) => {
                    return Ok(None);
                }
                Some(case) => {
                    left.iter_mut().zip(&case.holds).for_each(|(left, holds)| *left &= !holds);
                    cases.push(case);
                }
                None if is_far => return Ok(None),
                None => {
                    left[seed / 64] &= !(1 << (seed % 64));
                    listed.push(seed);
                }
            }
            if cases.len() + listed.len() > MOST_CASES {
                return Ok(None);
            }
        }
        // Later cases may have covered all that an earlier one did.
        for at in (0..cases.len()).rev() {
            let mut alone = both(&cases[at].holds, wanted);
            for (_, other) in cases.iter().enumerate().filter(|(other, _)| *other != at) {
                alone.iter_mut().zip(&other.holds).for_each(|(alone, other)| *alone &= !other);
            }
            if alone.iter().all(|&word| word == 0) {
                cases.remove(at);
            }
        }
        listed.retain(|&place| !cases.iter().any(|case| has(&case.holds, place)));
        listed.sort_by_key(|&place| &self.positions[place]);
        let point = |place: usize| {
            Term::join(
                Op::And,
                (0..).zip(&self.positions[place]).map(|(var, &value)| Term::Var(var).with(Op::Eq, value)),
            )
        };
        let written = |mut case: Case| {
            case.atoms.sort_unstable();
            Term::join(Op::And, case.atoms.iter().map(|&atom| self.atoms[atom].term.clone()))
        };
        Ok(Some(Term::join(Op::Or, cases.into_iter().map(written).chain(listed.into_iter().map(point)))))
    }

    /// The conjunction that holds at `seed` and at most of `left`, but at nothing unwanted.
    fn best_case(&self, seed: usize, left: &Bits, unwanted: &Bits, effort: &Effort) -> Result<Option<Case>> {
        let usable: Vec<_> =
            (0..self.atoms.len()).filter(|&atom| has(&self.atoms[atom].holds, seed)).collect();
        let whole = Case { atoms: Vec::new(), holds: self.those(|_| true), cost: 0 };
        let precision = |good: usize, bad: usize| (good as f64 / (good + bad) as f64).ln();
        let base = precision(count(left, left), count(unwanted, unwanted));
        if base == 0.0 {
            return Ok(Some(whole));
        }
        let (mut beam, mut best) = (vec![whole], None::<(usize, Case)>);
        for _ in 0..MOST_ATOMS_IN_A_CASE {
            let mut ranked = Vec::new();
            for (parent, case) in beam.iter().enumerate() {
                let (good, bad) = (both(&case.holds, left), both(&case.holds, unwanted));
                let bad_before = count(&bad, &bad);
                effort.spend(usable.len() * (1 + good.len() / 5))?;
                for &atom in &usable {
                    let Atom { holds, cost, .. } = &self.atoms[atom];
                    let (kept, cost) = (count(&good, holds), case.cost + cost);
                    if best.as_ref().is_some_and(|(most, best)| (kept, best.cost) <= (*most, cost)) {
                        continue;
                    }
                    match count(&bad, holds) {
                        0 => best = Some((kept, self.narrowed(case, atom))),
                        wrong if wrong < bad_before => ranked.push((
                            kept as f64 * (precision(kept, wrong) - base),
                            kept,
                            wrong,
                            parent,
                            atom,
                        )),
                        _ => {}
                    }
                }
            }
            ranked.retain(|entry| best.as_ref().is_none_or(|(most, _)| entry.1 >= *most));
            ranked.sort_by(|one, other| other.0.total_cmp(&one.0));
            ranked.dedup_by_key(|entry| (entry.1, entry.2));
            beam = ranked
                .iter()
                .take(BEAM)
                .map(|&(.., parent, atom)| self.narrowed(&beam[parent], atom))
                .collect();
        }
        Ok(best.map(|(_, case)| self.without_idle_atoms(case, unwanted)))
    }

    fn narrowed(&self, case: &Case, atom: usize) -> Case {
        let Atom { holds, cost, .. } = &self.atoms[atom];
        Case {
            atoms: [&case.atoms[..], &[atom]].concat(),
            holds: both(&case.holds, holds),
            cost: case.cost + cost,
        }
    }

    fn without_idle_atoms(&self, mut case: Case, unwanted: &Bits) -> Case {
        for idle in case.atoms.clone() {
            let whole = Case { atoms: Vec::new(), holds: vec![u64::MAX; unwanted.len()], cost: 0 };
            let wider = case
                .atoms
                .iter()
                .filter(|&&atom| atom != idle)
                .fold(whole, |wider, &atom| self.narrowed(&wider, atom));
            if count(&wider.holds, unwanted) == 0 {
                case = wider;
            }
        }
        case
    }
}
