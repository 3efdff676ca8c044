use super::Grade::{Depends, Same, Slightly, Unknown};
use super::*;

/// The quantity, and two more variables.
type State = [f64; 3];
type Update<'a> = &'a dyn Fn(&mut State, f64, f64);

const RATES: [f64; 6] = [20.0, 30.0, 60.0, 144.0, 240.0, 500.0];

fn run(fps: f64, first: f64, update: Update) -> Vec<(f64, f64)> {
    let mut state = [first, 0.0, 0.0];
    let mut points = vec![(0.0, first)];
    for frame in 1..=(4.0 * fps) as u32 {
        let time = f64::from(frame) / fps;
        update(&mut state, 1.0 / fps, time);
        points.push((time, state[0]));
    }
    points
}

fn motion<'a>(point: &'a dyn Fn(usize) -> (f64, f64), len: usize, fps: f64) -> Motion<'a> {
    Motion { len, point, frame: 1.0 / fps, step: 0.0, is_stale: false, rounding: Rounding::Double }
}

fn grade_at(rates: &[f64], rounding: Rounding, step: f64, first: f64, update: Update) -> Grade {
    let runs: Vec<_> = rates.iter().map(|fps| run(*fps, first, update)).collect();
    let points: Vec<_> = runs.iter().map(|run| |index: usize| run[index]).collect();
    let each = |at: usize| Motion {
        rounding,
        step,
        is_stale: step > 0.0,
        ..motion(&points[at], runs[at].len(), rates[at])
    };
    let frames: Vec<_> = rates.iter().map(|fps| 1.0 / fps).collect();
    grade_rates(&frames, &|a, b| compare(&each(a), &each(b))).grade()
}

fn grade(rounding: Rounding, first: f64, update: Update) -> Grade {
    grade_at(&RATES, rounding, 0.0, first, update)
}

fn euler([x, v, _]: &mut State, dt: f64, _time: f64) {
    *v += 9.81 * dt;
    *x += *v * dt;
}

#[test]
fn smooth_motions_get_the_same_grade_wherever_they_start() {
    for (rates, first) in [(&RATES[..], 0.0), (&RATES, 1e7), (&[30.0, 60.0, 144.0], -50.0)] {
        let grade = |update: Update| grade_at(rates, Rounding::Double, 0.0, first, update);
        assert_eq!(grade(&|[x, ..], dt, _| *x += 5.0 * dt), Same);
        assert_eq!(grade(&|[x, ..], _, time| *x = first + (9.0 * time).sin()), Same);
        assert_eq!(grade(&|[x, ..], dt, _| *x = (*x + 5.0 * dt).min(first + 3.21)), Same);
        assert_eq!(grade(&euler), Slightly);
        assert_eq!(grade(&|[x, ..], dt, _| *x += (first + 9.0 - *x) * 3.0 * dt), Slightly);
        assert_eq!(grade(&|[x, ..], _, _| *x += 0.1), Depends);
        assert_eq!(grade(&|[x, ..], dt, _| *x += 5.0 * dt + 0.001), Depends);
        assert_eq!(grade(&|[x, ..], dt, _| *x += 300.0 * dt * dt), Depends);
        assert_eq!(grade(&|[x, ..], _, _| *x += (first + 9.0 - *x) * 0.05), Depends);
        assert_eq!(grade(&|_, _, _| {}), Unknown);
    }
}

#[test]
fn a_floats_rounding_is_forgiven_until_it_eats_the_motion() {
    let count_down = |[x, ..]: &mut State, dt: f64, _| *x = (*x as f32 - dt as f32).into();
    assert_eq!(grade(Rounding::Float, 60.0, &count_down), Same);
    assert_eq!(grade(Rounding::Float, 1e5, &count_down), Depends);
    assert_eq!(grade(Rounding::Float, 0.0, &euler), Slightly);
}

#[test]
fn events_fall_on_frames_but_may_not_drift() {
    let timer = |period: f64, keeps_rest: bool, rounding, worth: f64| {
        grade(rounding, 0.0, &|[shots, timer, _], dt, _| {
            *timer += dt;
            if *timer >= period {
                *shots += worth;
                *timer = if keeps_rest { *timer - period } else { 0.0 };
            }
        })
    };
    for (rounding, worth) in [(Rounding::Whole, 1.0), (Rounding::Double, 0.3)] {
        for period in [0.1, 0.25, 0.37, 0.5, 1.0] {
            assert_eq!(timer(period, true, rounding, worth), Same, "{period}");
        }
        for period in [0.25, 0.37, 0.5] {
            assert_eq!(timer(period, false, rounding, worth), Slightly, "{period}");
        }
        // 7.5 shots a second at 30 FPS, and 9 at 144.
        assert_eq!(timer(0.107, false, rounding, worth), Depends);
    }
    assert_eq!(grade(Rounding::Whole, 0.0, &|[x, ..], dt, _| *x = (*x + 65.0 * dt).trunc()), Depends);
}

#[test]
fn a_press_may_be_seen_a_frame_late() {
    let after_press = |update: Update| {
        grade(Rounding::Double, 0.0, &|state, dt, time| {
            if time >= 0.513 {
                update(state, dt, time);
            }
        })
    };
    let exact = |[x, v, _]: &mut State, dt: f64, _| (*x, *v) = (*x + (*v + 5.0 * dt) * dt, *v + 10.0 * dt);
    assert_eq!([after_press(&exact), after_press(&euler)], [Same, Slightly]);
}

#[test]
fn a_fixed_step_is_the_same_unless_it_falls_behind() {
    for step in [0.02, 1.0 / 60.0, 1.0 / 140.0] {
        let stepped = |longest: f64| {
            grade_at(&RATES, Rounding::Double, step, 0.0, &|state, dt, time| {
                state[2] += dt.min(longest);
                while state[2] >= step {
                    state[2] -= step;
                    euler(state, step, time);
                }
            })
        };
        assert_eq!([stepped(1.0), stepped(0.04), stepped(0.02)], [Same, Slightly, Depends], "{step}");
    }
}

#[test]
fn a_gap_has_its_size_its_time_and_its_share() {
    let [slow, fast] = [10.0, 60.0].map(|fps| run(fps, 100.0, &euler));
    let (slow_point, fast_point) = (|index: usize| slow[index], |index: usize| fast[index]);
    let (slow, fast) = (motion(&slow_point, slow.len(), 10.0), motion(&fast_point, fast.len(), 60.0));
    let Comparison::Differs(gap) = compare(&slow, &fast) else { panic!() };
    // Euler leads by a·t·dt/2.
    let size = 9.81 * 4.0 * (0.1 - 1.0 / 60.0) / 2.0;
    assert!((gap.size - size).abs() < 1e-9 && gap.time == 4.0);
    assert!((gap.share - size / (9.81 * 4.0 * 4.1 / 2.0)).abs() < 1e-9);
    assert_eq!(compare(&fast, &slow), Comparison::Differs(gap));
    assert_eq!(compare(&Motion { len: 1, ..slow }, &fast), Comparison::Unknown(NoEvidence::TooShort));
    let broken = motion(&|index| (index as f64, (1.0 - index as f64).sqrt()), 3, 1.0);
    assert!(matches!(compare(&slow, &broken), Comparison::Broken { time: 2.0, value } if value.is_nan()));
}
