//! Terms to automata. A value is a few cases, each a sum of tracks. A quotient, a remainder or an exclusive or gets a
//! track of its own, which its case's condition fixes and which is hidden once a comparison has used it.

use std::cell::Cell;

use crate::arithmetic::{Sum, digitwise};
use crate::automaton::{Automaton, Track};
use crate::effort::{Effort, Result, Stop};
use crate::term::{Function, Op, Term};

/// Tracks from here on are the compiler's own.
const FIRST_SPARE: Track = 1 << 10;

/// Where the condition holds, the value is the sum. A value's cases cover every tuple once.
type Case = (Automaton, Sum);

pub(crate) struct Compiler<'a> {
    vars: &'a dyn Fn(usize) -> Track,
    next_spare: Cell<Track>,
    effort: &'a Effort<'a>,
}

/// The tuples at which `condition` holds, each variable being the natural number on its track.
pub(crate) fn compile(condition: &Term, vars: &dyn Fn(usize) -> Track, effort: &Effort) -> Result<Automaton> {
    Compiler { vars, next_spare: Cell::new(FIRST_SPARE), effort }.condition(condition)
}

impl Compiler<'_> {
    fn condition(&self, term: &Term) -> Result<Automaton> {
        let effort = self.effort;
        let (op, [left, right]) = match term {
            Term::Call(Function::Not, inner) => return Ok(self.condition(inner)?.complement()),
            Term::Call(Function::PowerOfTwo, inner) => {
                let ones = |track| {
                    digitwise(
                        [track],
                        |ones, [digit]| Some(ones + u8::from(digit)).filter(|&ones| ones < 2),
                        |ones| ones == 1,
                        effort,
                    )
                };
                let naturals = self.naturals(inner)?.into_iter().filter(|(.., is_negative)| !is_negative);
                return self.any(naturals.map(|(case, track, _)| case.and(&ones(track)?, effort)));
            }
            Term::Binary(op, parts) if is_condition(*op) => (*op, &**parts),
            _ => return self.condition(&term.clone().with(Op::Ne, 0)),
        };
        let holds = |of: Term, test: &dyn Fn(&Sum) -> Result<Automaton>| {
            self.any(self.value(&of)?.iter().map(|(case, sum)| case.and(&test(sum)?, effort)))
        };
        let (left, right) = (left.clone(), right.clone());
        match (op, &left, &right) {
            (Op::And, ..) => self.condition(&left)?.and(&self.condition(&right)?, effort),
            (Op::Or, ..) => self.condition(&left)?.or(&self.condition(&right)?, effort),
            (Op::Ne, ..) => Ok(self.condition(&left.with(Op::Eq, right))?.complement()),
            (Op::Eq, Term::Binary(Op::Mod, parts), &Term::Number(remainder))
                if parts[1].number().is_some_and(|modulus| (0..modulus).contains(&remainder)) =>
            {
                let modulus = positive(&parts[1])?;
                holds(parts[0].clone() - remainder, &|sum| sum.is_multiple_of(modulus, effort))
            }
            (Op::Eq, ..) => holds(left - right, &|sum| sum.is_zero(effort)),
            (Op::Lt, ..) => holds(left - right, &|sum| sum.is_negative(effort)),
            (Op::Le, ..) => holds(left - right - 1, &|sum| sum.is_negative(effort)),
            (Op::Gt, ..) => self.condition(&right.with(Op::Lt, left)),
            _ => self.condition(&right.with(Op::Le, left)),
        }
    }

    fn any(&self, mut cases: impl Iterator<Item = Result<Automaton>>) -> Result<Automaton> {
        cases.try_fold(Automaton::constant(false), |all, case| {
            all.or(&case?.exists(|track| track >= FIRST_SPARE, self.effort)?, self.effort)
        })
    }

    fn spare(&self) -> Result<Track> {
        Ok(self.next_spare.replace(self.next_spare.get().checked_add(1).ok_or(Stop::TooLarge)?))
    }

    /// Keeps the case if it can arise, with only the spare tracks that its sum needs.
    fn add_case(&self, cases: &mut Vec<Case>, conditions: &[&Automaton], sum: Sum) -> Result<()> {
        let parts = conditions.iter().map(|&part| part.clone()).collect();
        let is_spent = |track| track >= FIRST_SPARE && !sum.factors.contains_key(&track);
        let case = Automaton::exists_in_all(parts, is_spent, self.effort)?;
        cases.extend((!case.is_empty()).then_some((case, sum)));
        Ok(())
    }

    /// Each case with the value `v` on a track, or `-v-1` where it is negative: the same digits, inverted.
    fn naturals(&self, term: &Term) -> Result<Vec<(Automaton, Track, bool)>> {
        if let Term::Var(var) = term {
            return Ok(vec![(Automaton::constant(true), (self.vars)(*var), false)]);
        }
        let mut naturals = Vec::new();
        for (case, sum) in self.value(term)? {
            for is_negative in [false, true] {
                let (track, mut found) = (self.spare()?, Vec::new());
                let equal = signed(track, is_negative)?.plus(-1, &sum)?.is_zero(self.effort)?;
                self.add_case(&mut found, &[&case, &equal], Sum::track(track))?;
                naturals.extend(found.into_iter().map(|(case, _)| (case, track, is_negative)));
            }
        }
        Ok(naturals)
    }

    fn value(&self, term: &Term) -> Result<Vec<Case>> {
        let (effort, mut cases) = (self.effort, Vec::new());
        let always = |sum| Ok(vec![(Automaton::constant(true), sum)]);
        match term {
            Term::Number(number) => return always(Sum::number(*number)),
            Term::Var(var) => return always(Sum::track((self.vars)(*var))),
            Term::If(parts) => {
                let holds = self.condition(&parts[0])?;
                for (side, part) in [holds.clone(), holds.complement()].iter().zip(&parts[1..]) {
                    for (case, sum) in self.value(part)? {
                        self.add_case(&mut cases, &[side, &case], sum)?;
                    }
                }
            }
            Term::Call(Function::Prime, _) | Term::Binary(Op::Pow, _) => return Err(Stop::Unsupported),
            Term::Call(Function::LowBit, inner) => {
                for (case, track, is_negative) in self.naturals(inner)? {
                    // Inverted digits have their lowest 0 where the number has its lowest 1.
                    let step = |seen: u8, [digit, low]: [bool; 2]| {
                        (low == (seen == 0 && digit != is_negative)).then_some(seen | u8::from(low))
                    };
                    let low = self.spare()?;
                    let is_lowest = digitwise([track, low], step, |seen| seen == 1 || !is_negative, effort)?;
                    self.add_case(&mut cases, &[&case, &is_lowest], Sum::track(low))?;
                }
            }
            Term::Binary(op, parts) if !is_condition(*op) => {
                return self.operation(*op, &parts[0], &parts[1]);
            }
            _ => return self.value(&term.clone().choose(1, 0)),
        }
        Ok(cases)
    }

    fn operation(&self, op: Op, left: &Term, right: &Term) -> Result<Vec<Case>> {
        let (effort, mut cases) = (self.effort, Vec::new());
        match op {
            Op::Mod => {
                let (modulus, remainder) = (positive(right)?, Sum::track(self.spare()?));
                let is_small = remainder.plus(-1, &Sum::number(modulus))?.is_negative(effort)?;
                for (case, sum) in self.value(left)? {
                    let is_left = sum.plus(-1, &remainder)?.is_multiple_of(modulus, effort)?;
                    self.add_case(&mut cases, &[&is_small, &is_left, &case], remainder.clone())?;
                }
            }
            Op::Div => {
                let divisor = positive(right)?;
                for (case, sum) in self.value(left)? {
                    for is_negative in [false, true] {
                        let quotient = signed(self.spare()?, is_negative)?;
                        let rest = sum.plus(-divisor, &quotient)?;
                        let is_small = rest.plus(-1, &Sum::number(divisor))?.is_negative(effort)?;
                        let fits = is_small.without(&rest.is_negative(effort)?, effort)?;
                        self.add_case(&mut cases, &[&fits, &case], quotient)?;
                    }
                }
            }
            Op::Xor => {
                let (lefts, rights, result) = (self.naturals(left)?, self.naturals(right)?, self.spare()?);
                for (one, other) in lefts.iter().flat_map(|one| rights.iter().map(move |other| (one, other)))
                {
                    let step = |_, [one, other, result]: [bool; 3]| (one ^ other == result).then_some(0);
                    let is_xor = digitwise([one.1, other.1, result], step, |_| true, effort)?;
                    self.add_case(
                        &mut cases,
                        &[&one.0, &other.0, &is_xor],
                        signed(result, one.2 != other.2)?,
                    )?;
                }
            }
            Op::Gcd => {
                return self.value(
                    &gcd_with_number(left, right)
                        .or(gcd_with_number(right, left))
                        .ok_or(Stop::Unsupported)?,
                );
            }
            _ => {
                let (lefts, rights) = (self.value(left)?, self.value(right)?);
                for ((one, first), (other, second)) in
                    lefts.iter().flat_map(|one| rights.iter().map(move |other| (one, other)))
                {
                    let sum = match op {
                        Op::Add => first.plus(1, second)?,
                        Op::Sub => first.plus(-1, second)?,
                        Op::Mul if first.factors.is_empty() => Sum::default().plus(first.constant, second)?,
                        Op::Mul if second.factors.is_empty() => {
                            Sum::default().plus(second.constant, first)?
                        }
                        Op::Min | Op::Max => {
                            let is_less = first.plus(-1, second)?.is_negative(effort)?;
                            let (if_less, if_not) =
                                if op == Op::Min { (first, second) } else { (second, first) };
                            self.add_case(&mut cases, &[one, other, &is_less], if_less.clone())?;
                            self.add_case(&mut cases, &[one, other, &is_less.complement()], if_not.clone())?;
                            continue;
                        }
                        _ => return Err(Stop::Unsupported),
                    };
                    self.add_case(&mut cases, &[one, other], sum)?;
                }
            }
        }
        Ok(cases)
    }
}

fn is_condition(op: Op) -> bool {
    matches!(op, Op::Lt | Op::Le | Op::Gt | Op::Ge | Op::Eq | Op::Ne | Op::And | Op::Or)
}

fn positive(term: &Term) -> Result<i128> {
    term.number().filter(|&number| number > 0).map(i128::from).ok_or(Stop::Unsupported)
}

fn signed(track: Track, is_negative: bool) -> Result<Sum> {
    if is_negative { Sum::number(-1).plus(-1, &Sum::track(track)) } else { Ok(Sum::track(track)) }
}

fn gcd_with_number(term: &Term, number: &Term) -> Option<Term> {
    const LARGEST: i64 = 1000;
    let number = number.number().filter(|number| (1..=LARGEST).contains(number))?;
    let divisors = (2..=number).filter(|divisor| number % divisor == 0);
    Some(
        divisors.fold(1.into(), |less: Term, divisor| {
            (term.clone() % divisor).with(Op::Eq, 0).choose(divisor, less)
        }),
    )
}
