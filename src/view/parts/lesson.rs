//! A lesson's page, beside the lanes.

use crate::draw::{Font, Ink};
use crate::lesson::{Judged, Posed, Question};
use crate::setup::lesson_title;
use crate::text::{Message, msg};
use crate::view::kit::{Block, Button, Style, TOUCH};
use crate::view::{Action, Kit, Room, Study};
use egui::{Align2, Rect, pos2, vec2};

const PADDING: f32 = 14.0;
/// More would run into the words beside them.
const MOST_DOTS: usize = 8;

pub enum Phase<'a> {
    /// The step's numbers are being worked out, from 0 to 1.
    Preparing(f64),
    Told(&'a Posed),
    Predicting {
        posed: &'a Posed,
        answer: &'a str,
        complaint: Option<&'a Message>,
    },
    Running {
        posed: &'a Posed,
        said: &'a str,
        duration: f64,
    },
    Explained {
        posed: &'a Posed,
        judged: &'a Judged,
    },
    /// `is_met` is `None` while that is being checked. `strays` if more has changed than the task allows.
    Task {
        posed: &'a Posed,
        is_met: Option<bool>,
        is_settled: bool,
        strays: bool,
    },
    Summary {
        score: String,
        student: &'a str,
        next: Option<&'static str>,
    },
}

pub struct LessonPanel<'a> {
    /// From 0. The summary comes after the last step.
    pub page: usize,
    /// For each step: whether it has been answered.
    pub marks: Vec<bool>,
    pub phase: Phase<'a>,
    pub is_roomy: bool,
}

fn study(id: &str, label: Message, study: Study) -> Button {
    Button::new(format!("lesson-{id}"), label, Action::Study(study))
}

impl LessonPanel<'_> {
    fn blocks(&self, kit: &Kit) -> Vec<Block> {
        let font = Font::sized(if self.is_roomy { 18.0 } else { 14.0 });
        let said = |words: &str| Block::Words(words.to_owned(), font, Ink::Text);
        let asked = |posed: &Posed| Block::Words(posed.prompt.clone(), font.bold(), Ink::Text);
        let quiet = |message: Message| Block::Words(kit.words(message), Font::BODY, Ink::Muted);
        match &self.phase {
            Phase::Preparing(share) => vec![quiet(msg!("running-plain")), Block::Progress(*share)],
            Phase::Told(posed) => vec![said(&posed.text), said(&posed.explanation)],
            Phase::Predicting { posed, answer, complaint } => {
                let complaint = complaint
                    .map(|complaint| Block::Words(kit.texts.get(complaint), Font::BODY, Ink::Warning));
                [said(&posed.text), asked(posed)]
                    .into_iter()
                    .chain(answers(kit, posed, answer, font))
                    .chain(complaint)
                    .collect()
            }
            Phase::Running { posed, said: answer, .. } => {
                vec![said(&posed.text), asked(posed), quiet(msg!("lesson-you-said", answer = *answer))]
            }
            Phase::Explained { posed, judged } => {
                let (answer, right) =
                    (judged.said.clone(), posed.right_answer(kit.texts).unwrap_or_default());
                let verdict = if judged.is_right {
                    msg!("lesson-right", answer = right)
                } else {
                    msg!("lesson-wrong", answer = right)
                };
                let own = (!judged.is_right)
                    .then(|| Block::Mark(false, kit.words(msg!("lesson-you-said", answer = answer)), font));
                let reply = [
                    said(&judged.reply),
                    Block::Mark(true, kit.words(verdict), font),
                    said(&posed.explanation),
                ];
                [asked(posed)].into_iter().chain(own).chain(reply).collect()
            }
            Phase::Task { posed, is_met: Some(true), .. } => vec![
                asked(posed),
                Block::Mark(true, kit.words(msg!("lesson-solved")), font),
                said(&posed.explanation),
            ],
            Phase::Task { posed, is_met, is_settled, strays } => {
                let status = match (strays, is_met) {
                    (true, _) => msg!("lesson-strays"),
                    (_, None) => msg!("judging"),
                    _ => msg!("lesson-not-yet"),
                };
                let label =
                    if *is_settled { msg!("lesson-show-again") } else { msg!("lesson-show-solution") };
                vec![
                    said(&posed.text),
                    asked(posed),
                    quiet(status),
                    Block::Buttons(vec![study("solution", label, Study::ShowSolution)]),
                ]
            }
            Phase::Summary { score, student, next } => {
                let name = kit.words(msg!("summary-name"));
                let field = Block::Field {
                    id: "student",
                    label: name.clone(),
                    value: (*student).to_owned(),
                    unit: String::new(),
                    is_number: false,
                    action: |name| Action::Study(Study::Sign(name)),
                    on_enter: None,
                };
                let buttons = vec![
                    study("copy", msg!("summary-copy"), Study::CopySummary),
                    study("save", msg!("summary-save"), Study::SaveSummary),
                    study("again", msg!("summary-again"), Study::StartAgain),
                ];
                let next = next.map(|id| quiet(msg!("summary-next", title = lesson_title(id))));
                [
                    said(score),
                    Block::Words(name, Font::BODY.bold(), Ink::Text),
                    field,
                    Block::Buttons(buttons),
                ]
                .into_iter()
                .chain(next)
                .collect()
            }
        }
    }

    /// It keeps one id through all phases, and so keeps the focus.
    fn onward(&self) -> Button {
        let (label, action) = match self.phase {
            Phase::Predicting { .. } => (msg!("lesson-run"), Action::Study(Study::Commit)),
            Phase::Running { duration, .. } => (msg!("lesson-to-end"), Action::Seek(duration)),
            Phase::Summary { next: Some(id), .. } => {
                (msg!("lesson-next-lesson"), Action::Study(Study::Open(id)))
            }
            Phase::Summary { .. } => (msg!("lesson-explore"), Action::Study(Study::Leave)),
            _ => (msg!("lesson-next"), Action::Study(Study::Turn(self.page + 1))),
        };
        let is_due = !matches!(
            self.phase,
            Phase::Running { .. } | Phase::Preparing(_) | Phase::Task { is_met: None | Some(false), .. }
        );
        Button::new("lesson-next", label, action).style(if is_due { Style::Primary } else { Style::Plain })
    }

    pub fn height(&self, kit: &Kit, width: f32) -> f32 {
        2.0 * TOUCH + kit.column_height(&self.blocks(kit), width - 2.0 * PADDING) + 6.0
    }

    pub fn show(&self, kit: &mut Kit, rect: Rect) {
        kit.card(rect);
        let mut room = rect.shrink2(vec2(PADDING, 0.0));
        let mut title = room.cut_top(TOUCH).with_max_x(rect.right() - 2.0);
        let corner = title.cut_right(TOUCH);
        self.title(kit, title);
        kit.column("lesson-words", &mut room, self.blocks(kit));

        room.cut_top((room.height() - TOUCH - 6.0).clamp(0.0, 10.0));
        let mut footer = room.expand2(vec2(2.0, 0.0)).cut_top(TOUCH);
        kit.button_right(&mut footer, self.onward());
        if let Some(before) = self.page.checked_sub(1) {
            kit.button_left(&mut footer, study("back", msg!("lesson-back"), Study::Turn(before)));
        }
        kit.button(corner, Button::close("lesson-leave", msg!("lesson-leave"), Action::Study(Study::Leave)));
    }

    fn title(&self, kit: &mut Kit, mut room: Rect) {
        let count = self.marks.len();
        let dots = room.cut_right(if count <= MOST_DOTS { 14.0 * count as f32 } else { 0.0 });
        kit.picture(|canvas| {
            for (index, mark) in self.marks.iter().enumerate().filter(|_| count <= MOST_DOTS) {
                let centre = pos2(dots.left() + 14.0 * index as f32 + 7.0, dots.center().y);
                match mark {
                    _ if index == self.page => canvas.ring(centre, 5.5, 2.0, Ink::Text),
                    true => canvas.disc(centre, 4.0, Ink::Text),
                    false => canvas.disc(centre, 4.0, Ink::Faint),
                }
            }
        });
        let words = kit.words(if self.page < count {
            msg!("lesson-step", number = self.page + 1, count = count)
        } else {
            msg!("summary-title")
        });
        kit.write(room, Align2::LEFT_CENTER, &words, Font::BODY.bold(), Ink::Muted);
        kit.caption("lesson-step", room, words);
    }
}

fn answers(kit: &Kit, posed: &Posed, answer: &str, font: Font) -> Vec<Block> {
    if let Question::Choice { choices, .. } = &posed.question {
        let choice = |(index, (words, _)): (usize, &(String, String))| {
            let number = (index + 1).to_string();
            Block::Choice(
                Button::new(
                    format!("choice-{number}"),
                    words.clone(),
                    Action::Study(Study::Answer(number.clone())),
                )
                .pressed(number == answer),
                font,
            )
        };
        return choices.iter().enumerate().map(choice).collect();
    }
    let unit = posed.unit(kit.texts).unwrap_or_default();
    let label = format!("{} {unit}", kit.words(msg!("lesson-prediction"))).trim().to_owned();
    vec![Block::Field {
        id: "answer",
        label,
        value: answer.to_owned(),
        unit,
        is_number: true,
        action: |typed| Action::Study(Study::Answer(typed)),
        on_enter: Some(Action::Study(Study::Commit)),
    }]
}
