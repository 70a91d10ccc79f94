//! The questions, and with them the start, since each may have its own.

use std::rc::Rc;

use super::ranges::Bound;
use super::starts::{Start, letters, tuple};
use super::{Clause, Draft, Read, missing};
use crate::heaps::statement::phrase::Phrase;

/// For heaps that no letter of the text stands for.
const SPARE_LETTERS: &str = "KMNPQRTUVW";

#[derive(Clone, Default)]
struct Question<'a> {
    label: String,
    /// Empty for "who wins".
    pick: String,
    what: Vec<String>,
    /// The heap that is asked about, where no letter is.
    place: Option<String>,
    is_descending: bool,
    is_possibility: bool,
    claims: Vec<Rc<Phrase>>,
    starts: Vec<Start>,
    /// An unknown, and the values that it is given.
    given: Vec<(String, Vec<String>)>,
    bounds: Vec<Bound>,
    sources: Vec<&'a Clause>,
}

#[derive(Default)]
struct Paper<'a> {
    start: Option<(Start, &'a Clause)>,
    bounds: Vec<(Bound, &'a Clause)>,
    questions: Vec<Question<'a>>,
    /// What is said towards the next question.
    next: Question<'a>,
    /// No label has come since the last question, so what follows may add to it.
    is_open: bool,
    number: String,
}

impl<'a> Draft<'a> {
    pub(super) fn questions(&mut self) -> Read {
        let mut paper = Paper::default();
        let read = self
            .clauses
            .iter()
            .try_for_each(|clause| self.add_to_paper(&mut paper, clause).ok_or_else(|| clause.unclear()));
        let read = read.and(
            paper
                .next
                .sources
                .first()
                .map_or(Ok(()), |clause| Err(clause.fault(msg!("statement-no-question")))),
        );
        // A lone heap whose size is never named can only be what the questions ask for.
        let unknown =
            paper.questions.first().filter(|question| question.what.len() == 1 && question.starts.is_empty());
        if let (None, Some(question), Some(heaps)) =
            (&paper.start, unknown, self.tagged(&["heaps"]).next().filter(|_| self.heap_count == 1))
            && self.lines.iter().all(|line| !line.text.contains(&question.what[0]))
        {
            self.notes.push(msg!("statement-unnamed-start", name = &question.what[0]));
            paper.start = Some((question.what.clone(), heaps));
        }
        let written = self.write_paper(&paper);
        read.and(written)
    }

    fn add_to_paper(&mut self, paper: &mut Paper<'a>, clause: &'a Clause) -> Option<()> {
        let mut slots = clause.phrase.slots();
        // The rules may follow the only question.
        let precedes_the_moves =
            self.tagged(&["moves"]).next().is_some_and(|moves| clause.passage <= moves.passage);
        let is_general = precedes_the_moves || paper.questions.is_empty() && paper.next.sources.is_empty();
        match clause.phrase.tag {
            "label" => {
                let name = slots.text("name").unwrap_or_default();
                let is_letter = name.starts_with(char::is_alphabetic);
                // A problem's number in its collection is no label of a question.
                let has_begun =
                    self.tagged(&["moves"]).next().is_some_and(|moves| moves.passage <= clause.passage);
                if !is_letter {
                    paper.number = if has_begun || ["19", "20", "21"].contains(&name.as_str()) {
                        name.clone()
                    } else {
                        String::new()
                    };
                }
                (paper.next.label, paper.is_open) =
                    (paper.number.clone() + if is_letter { &name } else { "" }, false);
                return paper.next.claims.is_empty().then_some(());
            }
            "start" if is_general => {
                let start = self.start(slots)?;
                for bound in clause.phrase.find("bound") {
                    paper.bounds.extend(self.bounds(bound.slots())?.into_iter().map(|bound| (bound, clause)));
                }
                return paper
                    .start
                    .replace((start.clone(), clause))
                    .is_none_or(|(earlier, _)| earlier == start)
                    .then_some(());
            }
            "bound" if is_general => {
                paper.bounds.extend(self.bounds(slots)?.into_iter().map(|bound| (bound, clause)))
            }
            "bound" if paper.is_open && paper.next.sources.is_empty() => {
                paper.questions.last_mut()?.bounds.extend(self.bounds(slots)?)
            }
            "start" | "bound" => {
                let wrapped = Phrase::tagged("known", vec![clause.phrase.clone()]);
                self.add_to_question(&mut paper.next, wrapped.slots(), clause)?;
            }
            "known" => {
                // «При этом у Вани нет стратегии…» goes on with the question before it, unless it leads to another.
                let mut later = self.clauses.iter().skip_while(|other| !std::ptr::eq(*other, clause)).skip(1);
                let next = later.find(|later| matches!(later.phrase.tag, "label" | "ask" | "winner"));
                let goes_on = paper.is_open && next.is_none_or(|next| next.phrase.tag == "label");
                self.add_to_question(
                    if goes_on { paper.questions.last_mut()? } else { &mut paper.next },
                    slots,
                    clause,
                )?;
            }
            tag @ ("ask" | "winner") => {
                let label = paper.next.label.clone();
                let mut question =
                    std::mem::replace(&mut paper.next, Question { label, ..Question::default() });
                if tag == "ask" {
                    let (pick, count) = (slots.text("pick").unwrap_or("all".to_owned()), slots.text("n"));
                    question.pick = match (pick.as_str(), count) {
                        ("min" | "max", Some(count)) if count != "1" => format!("{pick} {count}"),
                        _ => pick,
                    };
                    // «Для скольких N от 1 до 50…» names what it bounds.
                    let bounded = clause.phrase.slots().all("bound");
                    let mut what = slots.texts("what");
                    what.extend(
                        bounded
                            .first()
                            .filter(|_| what.is_empty())
                            .and_then(|bound| bound.slots().text("unknown")),
                    );
                    question.what = what.iter().map(|letter| letter.to_uppercase()).collect();
                    (question.place, question.is_descending) = (slots.text("place"), slots.has("descending"));
                    // «Известно, что Ваня выиграл» tells of a game that was possible.
                    let tells_of_a_game = question.sources.iter().any(|clause| clause.phrase.tag == "known");
                    question.is_possibility = slots.has("possible") || tells_of_a_game;
                } else {
                    // The players that it offers to choose from, and how well they play.
                    for said in ["who", "sure", "past"] {
                        slots.all(said);
                    }
                }
                self.add_to_question(&mut question, slots, clause)?;
                if question.starts.is_empty() && question.given.is_empty() && paper.is_open {
                    question.starts = paper.questions.last()?.starts.clone();
                }
                let is_repeated = tag == "winner"
                    && paper.is_open
                    && paper.questions.last().is_some_and(|last| {
                        last.pick.is_empty() && last.starts == question.starts && question.given.is_empty()
                    });
                (tag == "ask" || question.claims.is_empty()).then_some(())?;
                paper.questions.extend((!is_repeated).then_some(question));
                paper.is_open = true;
            }
            "pick" | "order" => {
                let question = paper
                    .questions
                    .last_mut()
                    .filter(|question| paper.is_open && !question.pick.is_empty())?;
                if let Some(pick) = slots.text("pick") {
                    (question.pick == "all" || question.pick == pick).then_some(())?;
                    question.pick = pick;
                }
                question.is_descending |= slots.has("descending");
                question.sources.push(clause);
            }
            _ => {}
        }
        Some(())
    }

    fn add_to_question(
        &mut self,
        question: &mut Question<'a>,
        mut slots: crate::heaps::statement::phrase::Slots,
        clause: &'a Clause,
    ) -> Option<()> {
        question.sources.push(clause);
        question.claims.extend(slots.all_of(&["claim", "slip", "choice"]));
        question.starts.extend(slots.all("at").iter().map(|start| tuple(start)));
        for start in slots.all("start") {
            question.starts.push(self.start(start.slots())?);
            for bound in start.find("bound") {
                question.bounds.extend(self.bounds(bound.slots())?);
            }
        }
        for bound in slots.all("bound") {
            question.bounds.extend(self.bounds(bound.slots())?);
        }
        for given in slots.all("let") {
            let mut slots = given.slots();
            question.given.push((slots.text("unknown")?.to_uppercase(), slots.texts("value")));
        }
        slots.done(())
    }

    fn write_paper(&mut self, paper: &Paper<'a>) -> Read {
        let general = paper.start.as_ref().map(|(start, _)| start);
        let start_of = |question: &'_ Question| question.starts.first().or(general).cloned();
        let sought: Vec<_> = paper.questions.iter().filter(|question| !question.pick.is_empty()).collect();
        if let Some(question) = paper.questions.iter().find(|question| {
            start_of(question).is_none() || !question.pick.is_empty() && question.starts.len() > 1
        }) {
            return Err(question.sources[0].fault(msg!("statement-no-start")));
        }
        let mut starts: Vec<_> = sought.iter().filter_map(|question| start_of(question)).collect();
        starts.dedup();
        let first = starts.first().or(general).cloned().or_else(|| start_of(paper.questions.first()?));
        let first = first.ok_or_else(|| missing(msg!("statement-no-start")))?;
        let columns = (starts.len() > 1).then(|| columns(general, &starts));
        let heaps = columns.clone().unwrap_or(first);
        let sources = paper.start.iter().map(|(_, clause)| *clause).chain(self.tagged(&["heaps"]));
        self.line("heaps", &heaps.join(", "), sources);

        let rules = self
            .lines
            .iter()
            .filter(|line| !line.text.starts_with("players"))
            .flat_map(|line| letters(&line.text));
        let mut unknowns = Vec::new();
        Vec::from_iter(rules)
            .into_iter()
            .for_each(|letter| unknowns.extend(Some(letter).filter(|letter| !unknowns.contains(letter))));
        if let Some((_, clause)) = paper.bounds.iter().find(|(bound, _)| {
            bound.formula().is_some_and(|formula| letters(&formula).any(|letter| !unknowns.contains(&letter)))
        }) {
            return Err(clause.conflict());
        }
        let asked = paper.questions.iter().map(|question| match question.pick.is_empty() {
            true => who_wins(question, general, &heaps).map(|text| (text, Vec::new())),
            false => self.sought(question, &start_of(question)?, columns.as_deref(), &unknowns),
        });
        let asked: Vec<_> = asked.collect();
        // An unknown that every question ties to a number or to another unknown takes those values alone.
        let ties_of = |unknown: &String| -> Option<Vec<String>> {
            let ties = asked.iter().zip(&paper.questions).filter(|(_, question)| !question.pick.is_empty());
            let mut values = ties
                .map(|(asked, _)| Some(asked.as_ref()?.1.iter().find(|(tied, _)| tied == unknown)?.1.clone()))
                .collect::<Option<Vec<_>>>()?;
            values.sort();
            values.dedup();
            let is_bounded = paper
                .bounds
                .iter()
                .any(|(bound, _)| matches!(bound, Bound::Most(name, _) if name == unknown));
            Some(values).filter(|values| !values.is_empty() && !is_bounded)
        };
        let (tied, free): (Vec<_>, Vec<_>) =
            unknowns.iter().cloned().partition(|unknown| ties_of(unknown).is_some());
        let is_free = |bound: &Bound| {
            bound.formula().is_none_or(|formula| letters(&formula).all(|letter| free.contains(&letter)))
        };
        let (of_free, of_tied): (Vec<_>, Vec<_>) =
            paper.bounds.iter().cloned().partition(|(bound, _)| is_free(bound));
        let mut of_free = of_free;
        if let [only] = &sought[..] {
            of_free.extend(
                only.bounds
                    .iter()
                    .filter(|bound| is_free(bound))
                    .map(|bound| (bound.clone(), only.sources[0])),
            );
        }
        self.ranges(&free, &heaps, &of_free);
        for (at, unknown) in tied.iter().enumerate() {
            let bounds = Vec::from_iter(
                of_tied.iter().filter(|_| at + 1 == tied.len()).filter_map(|(bound, _)| bound.formula()),
            );
            let condition =
                if bounds.is_empty() { String::new() } else { format!(" if {}", bounds.join(" and ")) };
            let values = ties_of(unknown).unwrap_or_default().join(", ");
            self.line(
                "range",
                &format!("{unknown} in ({values}){condition}"),
                of_tied.iter().map(|(_, clause)| *clause),
            );
        }
        for (question, asked) in paper.questions.iter().zip(asked) {
            let (text, _) =
                asked.ok_or_else(|| question.sources[0].fault(msg!("statement-unclear-question")))?;
            let label =
                if question.label.is_empty() { String::new() } else { format!("{}) ", question.label) };
            self.line("ask", &(label + &text), question.sources.iter().copied());
        }
        Ok(())
    }

    /// The `ask` line, and the unknowns that it ties to values. `columns` name the heaps where the questions' starts differ.
    fn sought(
        &self,
        question: &Question,
        start: &Start,
        columns: Option<&[String]>,
        unknowns: &[String],
    ) -> Option<(String, Vec<(String, String)>)> {
        let (mut ties, mut names) = (Vec::new(), Vec::new());
        // Backwards, so that in (N, N) the second heap, which is the usual unknown, stays free.
        for (column, size) in columns.unwrap_or_default().iter().zip(start).rev() {
            match size.len() == 1
                && letters(size).count() == 1
                && names.iter().all(|(letter, _)| letter != size)
            {
                true => names.push((size.clone(), column.clone())),
                false => ties.push((column.clone(), size.clone())),
            }
        }
        let renamed = |text: &str| {
            String::from_iter(text.chars().map(String::from).map(|letter| {
                names.iter().find(|(own, _)| *own == letter).map_or(letter, |(_, column)| column.clone())
            }))
        };
        ties.iter_mut().for_each(|(_, size)| *size = renamed(size));
        for (unknown, values) in &question.given {
            let [value] = &values[..] else { return None };
            ties.push((renamed(unknown), value.clone()));
        }
        let free: Vec<_> = unknowns
            .iter()
            .filter(|&unknown| ties.iter().all(|(tied, _)| tied != unknown))
            .cloned()
            .collect();
        let what = if question.what.is_empty() {
            free.clone()
        } else {
            question.what.iter().map(|letter| renamed(letter)).collect()
        };
        // «Количество камней» is the unknown only if the unknown is that very heap.
        let heap = question
            .place
            .as_deref()
            .and_then(|place| place.parse::<usize>().ok()?.checked_sub(1))
            .or((self.heap_count == 1).then_some(0));
        let is_its_heap = question.place.is_none()
            || !question.what.is_empty()
            || heap.and_then(|heap| start.get(heap)).is_some_and(|size| what == [renamed(size)]);
        let asks_every_unknown = {
            let asked: Vec<_> = what.iter().flat_map(|formula| letters(formula)).collect();
            asked.len() == free.len() && asked.iter().all(|letter| free.contains(letter))
        };
        (is_its_heap && asks_every_unknown && (what.len() == 1 || question.what.len() > 1)).then_some(())?;
        let conditions = ties.iter().map(|(unknown, value)| format!("{unknown} == {value}"));
        let bounds = question.bounds.iter().filter_map(Bound::formula).map(|bound| renamed(&bound));
        let terms = Vec::from_iter(
            conditions.chain(bounds).chain(self.claims(&question.claims, question.is_possibility)?),
        );
        let order = if question.is_descending { " descending" } else { "" };
        Some((format!("{} {}{order} where {}", question.pick, what.join(", "), terms.join(" and ")), ties))
    }
}

/// A letter for each heap: the text's own where it has one.
fn columns(general: Option<&Start>, starts: &[Start]) -> Vec<String> {
    let mut columns = vec![String::new(); starts[0].len()];
    for heap in (0..columns.len()).rev() {
        let own = general
            .into_iter()
            .chain(starts)
            .filter_map(|start| start.get(heap))
            .filter(|size| size.len() == 1 && letters(size).count() == 1)
            .cloned();
        let spare = letters(SPARE_LETTERS)
            .filter(|letter| !starts.iter().flatten().any(|size| size.contains(letter)));
        columns[heap] = own.take(1).chain(spare).find(|letter| !columns.contains(letter)).unwrap_or_default();
    }
    columns
}

fn who_wins(question: &Question, general: Option<&Start>, heaps: &Start) -> Option<String> {
    let mut starts =
        if question.starts.is_empty() { vec![general?.clone()] } else { question.starts.clone() };
    for (unknown, values) in &question.given {
        starts.iter().all(|start| start.contains(unknown)).then_some(())?;
        let with = |start: &Start, value: &String| {
            Start::from_iter(start.iter().map(|size| if size == unknown { value } else { size }).cloned())
        };
        starts = starts.iter().flat_map(|start| values.iter().map(|value| with(start, value))).collect();
    }
    (question.bounds.is_empty() && starts.iter().flatten().all(|size| letters(size).next().is_none()))
        .then_some(())?;
    let written = |start: &Start| {
        if let [heap] = &start[..] { heap.clone() } else { format!("({})", start.join(", ")) }
    };
    Some(if starts == [heaps.clone()] {
        "winner".to_owned()
    } else {
        format!("winner from {}", Vec::from_iter(starts.iter().map(written)).join(", "))
    })
}
