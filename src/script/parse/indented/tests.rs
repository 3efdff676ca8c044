use crate::script::LONGEST_SCRIPT_BYTES;
use crate::script::language::Language::{self, GdScript, Python};
use crate::script::parse::cursor::DEEPEST;
use crate::script::parse::outline::Outline;
use crate::script::parse::parse;
use crate::testing::seeded;
use proptest::prelude::*;

fn unreadable(source: &str, language: Language) -> Vec<&str> {
    parse(source, language).unreadable.into_iter().map(|span| &source[span]).collect()
}

fn check(language: Language, cases: &[(&str, &str)]) {
    for (source, tree) in cases {
        assert_eq!(
            (&*Outline::of(source, language).text, unreadable(source, language)),
            (*tree, vec![]),
            "{source}"
        );
    }
}

#[test]
fn python_expressions_bind_as_in_python() {
    check(
        Python,
        &[
            ("x = -a ** 2 // 3", "x = ((Negate (a Power 2L)) FloorDivide 3L);"),
            ("not a < b < 2.0", "(Not ((a Less b) And (b Less 2d)));"),
            ("a not in b or c is not None", "((Not (a In b)) Or (Not (c Equal null)));"),
            ("x, y = y, 1 if a else 2", "new [](){x,y} = new [](){y,choose(a,1L,2L)};"),
            ("f(a[1:], *b, k=(1,))", "f(a.slice(1L,null),(Spread b),k:new [](){1L});"),
            ("x: float = {'a': f'n {b:.1f}'}", "x = new Dictionary(){'a',$['n ',b]};"),
            ("x = (1 +\n 2)\n-y", "x = (1L Add 2L); (Negate y);"),
            (
                "[a for a in b if a]",
                "(){let  $all=new [](){}; each a b if a $all.append(a); return $all;}();",
            ),
        ],
    );
}

#[test]
fn python_statements_and_classes_are_read() {
    check(
        Python,
        &[
            ("import pygame as pg\nfrom a import *\n'''Words'''\npass", "let  pg=pygame;"),
            (
                "if a: b(); c()\nelif d:\n  ...\nelse:\n  e()\nf()",
                "if a {b(); c();} else if d {} else {e();} f();",
            ),
            ("if a:\n  if b:\n    c()\nelse:\n  d()", "if a {if b {c();}} else {d();}"),
            ("try:\n a()\nexcept E as e:\n b()\nfinally:\n c()", "{{a();} {c();}}"),
            (
                "match a:\n case 1 | 2: b()\n case _: c()",
                "{let  $subject=a; if (($subject Equal 1L) Or ($subject Equal 2L)) {b();} else {c();}}",
            ),
            (
                "class A(p.B):\n  n = 1\n  def __init__(me, x):\n    p.B.__init__(me, x)\n    super().f(me)",
                "class A:p.B { n=1L; A(x){base(x); base.f(this);}} | define A;",
            ),
            (
                "@dataclass\nclass A:\n x: int\n y: list = field(default_factory=list)\n def __post_init__(self): pass",
                "class A: {__post_init__(){} A(x,y){this.x = x; this.y = y; this.__post_init__();}} | define A;",
            ),
            ("def update(self, dt):\n        self.a()\n    def b(self): pass", "update(dt){this.a();} b(){}"),
        ],
    );
}

#[test]
fn a_python_function_owns_the_names_that_it_assigns() {
    let script = parse("def f(self, p):\n global g\n g = p = a = 1\n for b, c in d: e += 1", Python);
    assert_eq!(script.loose.methods[0].locals.join(" "), "a b c");
}

#[test]
fn gdscript_of_both_versions_is_read() {
    check(
        GdScript,
        &[
            (
                "@tool\nclass_name P extends A\n@onready var a = $B/C.d\n@export var b := -1",
                "long b=(Negate 1L);  a=get_node('B/C').d;",
            ),
            (
                "tool\nextends A\nexport (float, 0, 1) var a = 1 setget f\nsignal s(x)",
                "double a=1L; Signal s;",
            ),
            (
                "enum {A, B = 4, C}\nconst V = Vector2(1, 2)",
                "enum  [(\"A\", 0), (\"B\", 4), (\"C\", 5)] |  V=new Vector2(1L,2L){};",
            ),
            (
                "func f(a: int = 1) -> void:\n\tvar b = await c.d\n\tyield(e, \"g\")",
                "f*(a){yield c.d; let  b=??; yield e.g;}",
            ),
            (
                "func f():\n\tsuper()\n\t.g(a is B, %C as D)",
                "f(){base.f(); base.g($is(a,'B'),(get_node('C') as D));}",
            ),
            (
                "a.connect(func(x):\n\tb()\n\tc(), 1)\nd({e = &\"f\"})",
                "a.connect((x){b(); c();},1L); d(new Dictionary(){'e','f'});",
            ),
            ("var a = 1:\n\tset(v):\n\t\ta = v", " a (){return a_;} set(v){a_ = v;};  a_=1L;"),
            ("var a = 1\nvar b = a * delta\nc += b", " a=1L; | let  b=(a Multiply delta); c Add= b;"),
            ("func f():\na()\nfunc g():\nb()", "f(){a();} g(){b();}"),
        ],
    );
    let script = parse("extends A\n@export_group(\"G\")\nvar a\n@export_range(0, 1)\nvar b", GdScript);
    assert_eq!(script.loose.bases.join(""), "A");
    assert_eq!(script.loose.fields.iter().map(|field| field.is_exposed).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn a_mistake_costs_only_itself() {
    for (source, tree, lost) in [
        ("a()\nx = / 2\nb()", "a(); b();", vec!["x = / 2"]),
        ("if a b c:\n  f()\ng()", "if ?? {f();} g();", vec!["a b c"]),
        ("for 1 2:\n  f()\ng()", "g();", vec!["for 1 2:\n  f()"]),
        ("Here goes my code:\n    x = 1", "x = 1L;", vec!["Here goes my code:"]),
        ("a(f(1)\nwhile b\n  c()", "a(f(1L)); while b/ {c();}", vec![]),
    ] {
        assert_eq!((&*Outline::of(source, Python).text, unreadable(source, Python)), (tree, lost));
    }
}

fn check_sound(source: &str) {
    for language in [Python, GdScript] {
        let outline = Outline::of(source, language);
        assert!(outline.spans.into_iter().all(|span| source.get(span).is_some()));
        assert!(outline.deepest <= 2 * DEEPEST, "{} deep: {source:.60}", outline.deepest);
    }
}

#[test]
fn the_longest_scripts_of_any_shape_give_a_shallow_tree_on_a_small_stack() {
    #[rustfmt::skip]
    let shapes = [
        ("(", ")"), ("{", "}"), ("[", ""), ("a+", ""), ("a.", ""), ("-", ""), ("a=", ""), ("a<", ""), ("a<(", ")<a"), ("a if a else ", ""),
        ("lambda:", ""), ("func():", ""), ("if a:", ""), ("\nif a:a\nel", ""), ("class A:", ""), ("def f():", ""), ("[", " for a,b in c]"),
        ("f'{", "}'"), ("a[:", "]"), ("@a ", ""), ("await ", ""), ("for a,b in c:", ""), ("a not in ", ""), ("match ", ":"),
    ];
    let run = move || {
        for (opener, closer) in shapes {
            for times in [20, 100, LONGEST_SCRIPT_BYTES / (opener.len() + closer.len())] {
                check_sound(&format!("{}a{}", opener.repeat(times), closer.repeat(times)));
            }
        }
    };
    std::thread::Builder::new().stack_size(1 << 20).spawn(run).unwrap().join().unwrap();
}

const SCRAPS: &str = "{ } ( ) [ ] : := ; , . ... \" ' f\" ''' \\ # \n \n\t \n\t\t é 1 = @ $ % * -> if else elif for in is not class def \
                      func lambda var match case await yield extends export enum set self super import as try a b";

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_run_of_tokens_is_read_and_its_spans_lie_on_characters(
        scraps in prop::collection::vec(prop::sample::select(SCRAPS.split(' ').collect::<Vec<_>>()), 0..40),
    ) {
        check_sound(&scraps.join(" "));
    }

    #[test]
    fn the_unit_of_indentation_and_the_margin_change_nothing(
        unit in prop::sample::select(vec![" ", "  ", "   ", "\t", "        "]),
        margin in 0..3_usize,
    ) {
        let source = "while a:\n\tif b:\n\t\tc()\n\telse:\n\t\td()\n\te()\nf()";
        let lines = source.lines().map(|line| unit.repeat(margin) + &line.replace('\t', unit) + "\r\n");
        prop_assert_eq!(Outline::of(&lines.collect::<String>(), Python).text, Outline::of(source, Python).text);
    }
}

#[test]
fn a_line_of_one_word_is_read_before_a_function() {
    for word in ["break", "continue", "return", "pass", "'A note.'"] {
        let source = format!(
            "def first():\n  while x:\n    {word}\n\ndef second():\n  y = 1\nasync def third():\n  y = 2"
        );
        assert_eq!(unreadable(&source, Python), [""; 0], "{word}");
    }
}
