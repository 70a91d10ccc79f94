//! `kamni man`: every command's help as one man page.

use std::io;
use std::process::ExitCode;

use clap::{ArgMatches, Command};
use clap_mangen::Man;
use kamni::{Language, say};

use super::Subcommand;
use crate::console::{self, Console};
use crate::failure::Failure;
use crate::flags;

pub const COMMAND: Subcommand = Subcommand { name: "man", messages: messages!(), define, run };

fn define(command: Command, language: Language) -> Command {
    command
        .about(say!(language, "help-man"))
        .override_usage("kamni man")
        .after_help(super::examples(language, &["kamni man > ~/.local/share/man/man1/kamni.1"]))
}

fn run(_: &ArgMatches, console: &Console) -> Result<ExitCode, Failure> {
    let page = page(console.language).map_err(|error| Failure::unprintable(&error))?;
    console::print(&page).map(|()| ExitCode::SUCCESS)
}

type Section = fn(&Man, &mut dyn io::Write) -> io::Result<()>;

fn render(command: &Command, sections: &[Section]) -> io::Result<String> {
    let (man, mut roff) = (Man::new(command.clone()), Vec::new());
    sections.iter().try_for_each(|section| section(&man, &mut roff))?;
    Ok(String::from_utf8_lossy(&roff).into_owned())
}

fn page(language: Language) -> io::Result<String> {
    let program = super::program(language);
    let opening = [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ];
    let mut page = render(&program, &opening)?;
    for command in program.get_subcommands() {
        // The common flags are listed once, above, but a command's own may refer to them.
        let common = flags::common(language).map(|flag| flag.hide(true));
        let command = command.clone().disable_help_flag(true).args(common);
        let about = render(&command, &[Man::render_description_section])?;
        page += &about.replace(".SH DESCRIPTION", &format!(".SH \"kamni {}\"", command.get_name()));
        page += &render(&command, &[Man::render_options_section])?.replace(".SH", ".SS");
        page += &render(&command, &[Man::render_extra_section])?.replace(".SH EXTRA", ".PP\n.nf");
        page += ".fi\n";
    }
    Ok(page + &format!(".SH \"{}\"\n{}\n", say!(language, "man-status-title"), say!(language, "man-status")))
}
