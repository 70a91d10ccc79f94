//! The conversation of `play`: prompts, the user's commands, and the opponent's moves.

use std::io::{self, IsTerminal};

use kamni::internal::{Move, Session, terminal_safe};
use kamni::{ErrorKind, Language, Player, say};

use super::typed_lines::TypedLines;
use crate::console::Console;
use crate::failure::Failure;

const MOVES_LISTED: usize = 24;

struct Dialogue<'a> {
    session: &'a mut Session,
    user: Player,
    console: &'a Console,
    language: Language,
    lines: TypedLines,
    /// The moves that the last line may have meant, while the user is asked which.
    offered: Vec<Move>,
}

/// Talks until the game or the input ends, or the user leaves.
pub fn hold(session: &mut Session, user: Player, console: &Console) -> Result<(), Failure> {
    console.converse(&session.introduction(console.language).to_text(crate::console::width()))?;
    let mut dialogue = Dialogue {
        session,
        user,
        console,
        language: console.language,
        lines: TypedLines::default(),
        offered: Vec::new(),
    };
    dialogue.tell(&say!(console.language, "play-instructions"))?;
    console.converse("\n")?;
    let talk = dialogue.run();
    talk.and(console.converse("\n"))
}

impl Dialogue<'_> {
    fn run(&mut self) -> Result<(), Failure> {
        let language = self.language;
        loop {
            if let Some(reply) = self.session.play_opponent()? {
                self.announce(self.opponent(), &reply)?;
            }
            if self.session.to_move().is_none() {
                return Ok(());
            }
            let prompt = match self.offered.len() {
                0 => say!(language, "play-prompt", position = self.session.describe_position(language)),
                n => say!(language, "play-prompt-choice", n = n),
            };
            let Some(line) = self.ask(&prompt)? else { return Ok(()) };
            let offered = std::mem::take(&mut self.offered);
            let chosen = line.parse::<usize>().ok().and_then(|number| offered.get(number.checked_sub(1)?));
            match (line.to_lowercase().as_str(), chosen) {
                (_, Some(chosen)) => self.make(chosen)?,
                ("", _) => self.offered = offered,
                ("quit" | "q" | "exit" | "выход" | "выйти" | "в", _) => return Ok(()),
                ("hint" | "h" | "подсказка" | "п", _) => {
                    self.tell(&self.session.hint(language).unwrap_or_default())?;
                }
                ("undo" | "u" | "назад" | "отмена" | "н", _) => self.undo()?,
                ("moves" | "m" | "ходы" | "х", _) => self.list_moves()?,
                ("help" | "?" | "помощь" | "справка", _) => {
                    self.tell(&say!(language, "play-instructions"))?
                }
                _ => self.read_move(&line)?,
            }
        }
    }

    fn opponent(&self) -> Player {
        if self.user == Player::First { Player::Second } else { Player::First }
    }

    fn tell(&self, text: &str) -> Result<(), Failure> {
        let paragraph = textwrap::fill(&terminal_safe(text), crate::console::width());
        self.console.converse(&(paragraph + "\n"))
    }

    /// `None` at the end of the input.
    fn ask(&mut self, prompt: &str) -> Result<Option<String>, Failure> {
        self.console.converse(&format!("{} ", terminal_safe(prompt)))?;
        let line = self.lines.read().map_err(|error| Failure::unreadable("-".as_ref(), &error))?;
        // A terminal shows what is typed. Piped moves are shown here, so that the output reads the same.
        if line.is_none() || !io::stdin().is_terminal() {
            self.console.converse(&format!("{}\n", terminal_safe(line.as_deref().unwrap_or_default())))?;
        }
        Ok(line)
    }

    fn announce(&self, player: Player, made: &Move) -> Result<(), Failure> {
        let (name, label) =
            (self.session.name(player, self.language), self.session.label(made, self.language));
        self.tell(&format!("  {name}: {label}"))
    }

    fn make(&mut self, chosen: &Move) -> Result<(), Failure> {
        self.session.play(chosen)?;
        self.announce(self.user, chosen)
    }

    fn undo(&mut self) -> Result<(), Failure> {
        let text = match self.session.undo() {
            true => say!(self.language, "play-undone"),
            false => say!(self.language, "play-nothing-to-undo"),
        };
        self.tell(&text)
    }

    fn list_moves(&self) -> Result<(), Failure> {
        for (index, legal) in self.session.legal_moves(MOVES_LISTED + 1)?.iter().enumerate() {
            let label =
                if index < MOVES_LISTED { self.session.label(legal, self.language) } else { "…".into() };
            self.tell(&format!("  {label}"))?;
        }
        Ok(())
    }

    fn read_move(&mut self, line: &str) -> Result<(), Failure> {
        let language = self.language;
        let meant = match self.session.read_move(line) {
            Ok(meant) => meant,
            Err(error) if error.kind() == ErrorKind::BadInput => {
                return error.render(language).lines().try_for_each(|line| self.tell(line));
            }
            Err(error) => return Err(error.into()),
        };
        if let [only] = &meant[..] {
            return self.make(only);
        }
        self.tell(&say!(language, "play-which"))?;
        let labels: Vec<_> = meant.iter().map(|each| self.session.label(each, language)).collect();
        for (index, (each, label)) in meant.iter().zip(&labels).enumerate() {
            let has_twin = labels.iter().filter(|other| *other == label).count() > 1;
            let text = if has_twin { &self.session.describe_position_after(each, language) } else { label };
            self.tell(&format!("  {}) {text}", index + 1))?;
        }
        self.offered = meant;
        Ok(())
    }
}
