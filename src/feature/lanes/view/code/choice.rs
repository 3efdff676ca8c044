//! Which lines to show where there is no room for all.

use crate::rule::{Effect, Line};
use crate::run::{LaneRun, Moment};

/// For each line of the listing, whether it does nothing at the present settings.
pub fn idle_lines(moment: Moment) -> Vec<bool> {
    // That a line is never reached could be the very answer to a prediction.
    let is_idle =
        |effect| effect == Effect::ChangedNothing || (effect == Effect::NeverRan && !moment.hides_outcome);
    moment.lane.line_effects().into_iter().map(is_idle).collect()
}

/// Groups of lines, the most telling first. Each is a line, followed by those that it needs to make sense.
/// Remarks are numbered on after the lines. Headings and lone braces are in none.
pub fn by_interest(lane: &LaneRun, all: &[&LaneRun], idle: &[bool], most_lines: usize) -> Vec<Vec<usize>> {
    let listing = &lane.listing;
    // A formula differs from a rule in every line, which says nothing about either.
    let is_rival = |other: &&&LaneRun| other.lane != lane.lane && other.is_formula == lane.is_formula;
    let rivals: Vec<_> = all.iter().filter(is_rival).map(|other| &other.listing).collect();
    let mut lines = Vec::new();
    for (index, line) in listing.lines.iter().enumerate().take(most_lines) {
        let Some(text) = telling_text(line) else { continue };
        let (mut alike, mut differs) = (0, false);
        for rival in &rivals {
            let same = || (0..rival.lines.len()).filter(|at| telling_text(&rival.lines[*at]) == Some(text));
            alike += usize::from(same().next().is_some());
            differs |= !same().any(|at| rival.is_in_step(at) == listing.is_in_step(index));
        }
        lines.push((index, alike, differs));
    }
    let differs_in_action = lines.iter().any(|(index, _, differs)| *differs && !idle[*index]);
    let mut ranked = Vec::new();
    for (index, alike, differs) in lines {
        let class = match (differs, idle[index]) {
            (true, false) => 0,
            (true, true) if !differs_in_action => 0,
            (false, false) => 2,
            (_, true) => 4,
        };
        ranked.push((class, alike, !lane.line_writes_position(index), index));
    }
    for (index, remark) in listing.remarks.iter().enumerate() {
        let differs = rivals.iter().any(|rival| !rival.remarks.contains(remark));
        ranked.push((if differs { 1 } else { 3 }, 0, true, listing.lines.len() + index));
    }
    crate::order::sort_short(&mut ranked, |rank| *rank);
    let with_tests = |line: usize| {
        let write = listing.roles.get(line).and_then(|role| role.writes.first());
        let leads_to_it =
            |test: &usize| write.is_some_and(|write| listing.roles[*test].decides.contains(write));
        // A test alone says nothing, so it brings the first line that it leads to.
        let first = listing.roles.get(line).filter(|_| write.is_none()).and_then(|role| role.decides.first());
        let body = first.and_then(|first| listing.roles.iter().position(|role| role.writes.contains(first)));
        [line]
            .into_iter()
            .chain(body.filter(|body| *body < most_lines))
            .chain((0..line.min(listing.roles.len())).filter(leads_to_it))
            .collect()
    };
    ranked.into_iter().map(|(.., line)| with_tests(line)).collect()
}

fn telling_text(line: &Line) -> Option<&str> {
    let Line::Code(text) = line else { return None };
    Some(text.trim()).filter(|text| text.contains(char::is_alphanumeric) && !text.starts_with("//"))
}

/// Which lines to show in `room`. Only the most telling line is ever shown without its tests.
pub fn choose(groups: &[Vec<usize>], heights: &[f32], mut room: f32) -> Vec<bool> {
    let mut is_shown = vec![false; heights.len()];
    for group in groups {
        let mut new: Vec<usize> = group.iter().copied().filter(|line| !is_shown[*line]).collect();
        let height = |lines: &[usize]| lines.iter().map(|line| heights[*line]).sum::<f32>();
        if height(&new) > room && !is_shown.contains(&true) {
            new.truncate(1);
        }
        if height(&new) <= room {
            room -= height(&new);
            for line in new {
                is_shown[line] = true;
            }
        }
    }
    is_shown
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::run;

    fn shown(link: &str, lane: &str, room: f32) -> Vec<String> {
        let run = run(link);
        let (lane, all) = (run.lane(lane), run.lanes.iter().collect::<Vec<_>>());
        let groups = by_interest(lane, &all, &idle_lines(run.end(lane)), 60);
        let is_shown =
            choose(&groups, &vec![1.0; lane.listing.lines.len() + lane.listing.remarks.len()], room);
        let lines = lane.listing.lines.iter().zip(is_shown).filter(|(_, is_shown)| *is_shown);
        lines.filter_map(|(line, _)| telling_text(line)).map(String::from).collect()
    }

    #[test]
    fn the_line_in_which_lanes_differ_comes_first() {
        assert_eq!(shown("scene=smooth", "last-step", 1.0), ["shown = x;"]);
        assert_eq!(shown("scene=smooth", "extrapolated", 1.0), ["shown = x + v * step * blend;"]);
    }

    #[test]
    fn lines_that_act_come_before_those_that_do_not() {
        assert_eq!(shown("scene=motion&accel=4&drag=0", "delta", 2.0), ["v += accel * dt;", "x += v * dt;"]);
        assert_eq!(shown("scene=jump", "delta", 2.0), ["v -= gravity * dt;", "x += v * dt;"]);
    }

    #[test]
    fn a_lesser_line_is_not_parted_from_its_test() {
        assert_eq!(choose(&[vec![2], vec![1, 0], vec![3]], &[1.0; 4], 2.0), [false, false, true, true]);
    }
}
