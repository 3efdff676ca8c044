use crate::script::LONGEST_SCRIPT_BYTES;
use crate::script::language::Language;
use crate::script::parse::cursor::DEEPEST;
use crate::script::parse::outline::Outline;
use crate::script::parse::parse;
use crate::testing::seeded;
use proptest::prelude::*;

const GAME: &str = r#"import { pen } from "./pen.js";
export class Ship extends Base {
  lives = 3;
  update(dt) {
    if (keys["up"]) {
      this.y -= 2 * dt;
    }
  }
}
function loop(now) {
  ships.forEach((x) => pen.fillText(`é ${x}`, x, 0));
}
function start() {
  requestAnimationFrame(loop);
}
"#;

fn outline(source: &str) -> Outline {
    Outline::of(source, Language::JavaScript)
}

fn unreadable(source: &str) -> Vec<&str> {
    parse(source, Language::JavaScript).unreadable.into_iter().map(|span| &source[span]).collect()
}

/// Each pair must give one tree, with nothing left out.
#[track_caller]
fn read_alike(pairs: &[(&str, &str)]) {
    for (source, plain) in pairs {
        assert_eq!(outline(source).text, outline(plain).text, "{source}");
        assert_eq!([unreadable(source), unreadable(plain)], [[""; 0]; 2], "{source}");
    }
}

#[test]
fn operators_bind_as_the_language_says() {
    assert_eq!(outline("x = a - b * -c").text, "x = (a Subtract (b Multiply (Negate c)));");
    read_alike(&[
        ("x = a ** b ** c * d", "x = (a ** (b ** c)) * d"),
        ("x = a || b && c === d < e", "x = a || (b && (c == (d < e)))"),
        ("x = a ? (b) : c => d", "x = a ? b : (c => d)"),
        ("x = a ?.5 : b?.c?.[0]?.()", "x = a ? 0.5 : b.c[0]()"),
        ("x = new a.B(1).c()", "x = (new (a.B)(1)).c()"),
        ("x = a < b, y = c > (d)", "x = (a < b), y = (c > d)"),
        ("x = `a${f(\n  () => { g(); return `${b}` },\n)}`", "x = `a${f(() => { g(); return `${b}` })}`"),
        ("x = a / b / c", "x = (a / b) / c"),
    ]);
}

#[test]
fn semicolons_may_be_left_out() {
    read_alike(&[
        ("a = b\n++c", "a = b; ++c;"),
        ("a = b\n  + c\n  .d", "a = b + c.d;"),
        ("function f() { return\n a }", "function f() { return; a; }"),
        ("f = function () {}\n(function () {})()", "f = function () {}; (function () {})();"),
        ("if (a) b()\nelse c()", "if (a) b(); else c();"),
        ("class A { a = 1\n b() {} }", "class A { a = 1; b() {} }"),
    ]);
}

#[test]
fn typescript_reads_as_its_javascript() {
    read_alike(&[
        ("let a: Map<string, number[]> | null = b! as unknown as C<D>", "let a = b"),
        ("export namespace A.B { let a = 1 }\nmodule.exports = a", "let a = 1; module.exports = a"),
        ("const f = (a: number, b?: () => void): { c: 1 } => a", "const f = (a, b) => a"),
        ("interface A { b: 1 }\ntype C<T> = { d: T }\ndeclare const e: F\ng<H>(<I>j)", "{} {} {} g(j)"),
        (
            "abstract class A<T> extends B<T> implements C { private readonly a: T = 1; b!: T; abstract c(): void;
             constructor(private d: number) {} }",
            "class A extends B { a = 1; constructor(d) { this.d = d } }",
        ),
    ]);
    assert_eq!(outline("enum A { B, C = 5, D }").text, r#"enum A [("B", 0), ("C", 5), ("D", 6)] | {}"#);
}

#[test]
fn a_page_keeps_the_places_of_its_code() {
    let page = "<p>Don't x = 1;</p><!-- <script>a()</script> -->\n<SCRIPT src=b.js></SCRIPT>\
                <script type='x-shader'>void main() {}</script>\n<a id=go onClick='c(1 > 0)'>é</a>\n\
                <script type=module>\nd(\"</p>\")\n</script>";
    let script = parse(page, Language::JavaScript);
    assert_eq!(outline(page).text, "$on('go','click',(event){c((1L Greater 0L));}); d('</p>');");
    assert_eq!(&page[script.statements[1].span.clone()], "d(\"</p>\")");
    assert_eq!(unreadable("a.innerHTML = `\n<script>b</script>`"), [""; 0]);
}

#[test]
fn every_way_of_pasting_gives_the_same_tree() {
    let numbered: String =
        GAME.lines().zip(8..).map(|(line, number)| format!("{number:3} {line}\n")).collect();
    let variants = [
        numbered,
        format!("It's slow (why?):\n```js\n{GAME}```\nThanks!"),
        format!("<html>\n<script>\n{GAME}"),
        GAME.replace("\"up\"", "“up”").replace('-', "–").replace('\n', "\r\n"),
        GAME.replace(";\n", "\n"),
        GAME.replace("  update", "  ...\n  update").replace("  ships", "  …\n  ships"),
        GAME.trim_end_matches(['}', '\n']).into(),
        GAME.replace("0));\n}", "0));"),
        format!("{GAME}}});"),
    ];
    read_alike(&variants.each_ref().map(|source| (&**source, GAME)));
    read_alike(&[("update: function (dt) { a(); },", "update(dt) { a(); }")]);
}

#[test]
fn a_mistake_costs_only_itself() {
    for (source, tree, lost) in [
        ("a(); x = * 2; b();", "a(); ??; b();", "x = * 2;"),
        ("if (a b) f(); else g();", "if ?? f(); else g();", "a b"),
        ("Here is my code:\nx = 1", "??; x = 1L;", "Here is my code:"),
        ("f(() => { a(; b(); });", "f((){??; b();});", "a(;"),
        ("f(1, ...);", "f(1L,??);", "..."),
    ] {
        assert_eq!((outline(source).text.as_str(), unreadable(source)), (tree, vec![lost]));
    }
}

fn check_sound(source: &str) {
    let outline = outline(source);
    assert!(outline.spans.into_iter().all(|span| source.get(span).is_some()));
    assert!(outline.deepest <= 2 * DEEPEST, "{} deep: {source:.60}", outline.deepest);
}

#[test]
fn the_longest_scripts_of_any_shape_give_a_shallow_tree_on_a_small_stack() {
    #[rustfmt::skip]
    let shapes = [
        ("(", ")"), ("{", "}"), ("[", "]"), ("a+", ""), ("a.", ""), ("a**", ""), ("a?a:", ""), ("a<", ">"), ("a=>", ""),
        ("new ", ""), ("({...", "})"), ("(a,", ")"), ("function f(){", "f}"), ("class{a(){", "}}"), ("`${", "}`"),
        ("for(let[a]of a)", ""), ("if(a)a;else ", ""), ("export ", ""), ("<script>", "</script>"), ("<a onb=c ", ""),
    ];
    let run = move || {
        for (opener, closer) in shapes {
            for times in [30, LONGEST_SCRIPT_BYTES / 4 / (opener.len() + closer.len())] {
                for start in ["", "let "] {
                    check_sound(&format!("{start}{}a{};", opener.repeat(times), closer.repeat(times)));
                }
            }
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap().join().unwrap();
    assert!(unreadable(&GAME.repeat(LONGEST_SCRIPT_BYTES / GAME.len())).is_empty());
}

const SCRAPS: &str = "{ } ( ) [ ] < > ; , . ... \" ' ` ${ \\ / /* // \n é 𝑥 ? : => = @ * new class function async await \
                      let case switch for of get static import export enum type as <script> </script> <a onb=";

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn mangled_text_never_panics_and_its_spans_lie_on_characters(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, prop::sample::select(SCRAPS.split(' ').collect::<Vec<_>>())), 1..30),
        is_page: bool,
    ) {
        let mut text = if is_page { format!("<b onclick='f()'><script>{GAME}</script>") } else { GAME.into() };
        for (place, cut, scrap) in edits {
            let start = text.floor_char_boundary(place.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + cut), &format!("{scrap}{}", " ".repeat(cut % 2)));
        }
        check_sound(&text);
    }
}
