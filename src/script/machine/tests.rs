use super::*;
use crate::script::parse::parse;
use crate::script::syntax::Type;
use std::process::Command;

struct NoEngine;

impl Host for NoEngine {
    fn start(&self, _: &mut Machine) {}
    fn frame(&self, _: &mut Machine, _: f64) {}
    fn read(&self, _: &Machine, _: &mut Vec<Reading>) {}
    fn step(&self) -> f64 {
        0.0
    }
    fn get(&self, _: &mut Machine, _: &Value, _: &str) -> Option<Value> {
        None
    }
    fn set(&self, _: &mut Machine, _: &Value, _: &str, _: &Value) -> bool {
        false
    }
    fn call(&self, _: &mut Machine, _: &mut Call) -> Option<Value> {
        None
    }
    fn construct(&self, _: &mut Machine, _: &str, _: &[Value]) -> Option<Value> {
        None
    }
    fn stand_in(&self, _: &mut Machine, _: &Value, _: &Type, _: &Name, _: bool) -> Option<Value> {
        None
    }
}

/// A machine, and an instance of the text's class `T`.
fn load(text: &str) -> (Machine, Value) {
    let mut machine = Machine::new(Rc::new(parse(text, Default::default())), Rc::new(NoEngine));
    assert_eq!(machine.script.unreadable, [], "{text}");
    let class = machine.class_named("T").unwrap();
    let this = machine.instantiate(&class);
    (machine, this)
}

fn number_of(value: Option<Value>) -> Option<f64> {
    if let Some(Value::Number(number, _)) = value { Some(number) } else { None }
}

/// What the method `F` of a class with these members gives.
fn result(members: &str) -> Option<f64> {
    let (mut machine, this) = load(&format!("class T {{ {members} }}"));
    number_of(machine.call_method(&this, "F", Vec::new()))
}

/// Valid in C# and in Java alike.
fn random_expression(random: &mut Random, depth: u32) -> String {
    let mut pick = |options: &[&'static str]| options[(random.next_share() * options.len() as f64) as usize];
    if depth == 0 {
        return pick(&["i", "j", "f", "g", "d", "k"]).to_owned();
    }
    let form = pick(&[
        "(A + B)",
        "(A - B)",
        "A * B",
        "A / j",
        "A / g",
        "A % j",
        "(-(A))",
        "(float)(A)",
        "(i + A < B ? f : i)",
        "(int)(A % 1000)",
    ]);
    let [a, b] = [(); 2].map(|()| random_expression(random, depth - 1));
    form.replace('A', &a).replace('B', &b)
}

#[test]
fn arithmetic_agrees_with_the_compilers_of_c_sharp_and_java() {
    let mut random = Random::new(7);
    let mut bodies: Vec<_> =
        (0..150).map(|n| format!("return {};", random_expression(&mut random, 1 + n % 3))).collect();
    bodies.extend(
        [
            "float t = 0; for (int n = 0; n < 5000; n++) t += f / 144; return t;",
            "int n = 2147483647; n += j; return n;",
            "int n = i; n *= 1000000007; n >>= 3; return n ^ j;",
            "int n = i++ + ++i; return n * 100 + i;",
            "int n = 0; do { n += 3; if (n % 2 == 0) continue; n++; } while (n < 20); return n;",
            "switch (j) { case 1: return 1; case 2: case -3: return 2; default: return 3; }",
            "float[] a = new float[3]; a[1] += 1 / 2; a[2] = 1 / 2f; return a[1] + a[2];",
        ]
        .map(String::from),
    );
    let locals = "int i = 17, j = -3; float f = 0.1f, g = 7.3f; double d = 0.1; long k = 40000;";
    let methods: String = bodies
        .iter()
        .enumerate()
        .map(|(n, body)| format!("static double F{n}() {{ {locals} {body} }}\n"))
        .collect();
    let (mut machine, this) = load(&format!("class T {{ {methods} }}"));

    let folder = std::env::temp_dir().join(format!("timestep-lab-arithmetic-{}", std::process::id()));
    std::fs::create_dir_all(&folder).unwrap();
    for (file, main, print, commands) in [
        (
            "T.cs",
            "Main()",
            "System.Console.WriteLine(System.BitConverter.DoubleToInt64Bits",
            ["mcs T.cs", "mono -O=float32 T.exe"],
        ),
        (
            "T.java",
            "main(String[] a)",
            "System.out.println(Double.doubleToLongBits",
            ["javac T.java", "java T"],
        ),
    ] {
        let prints: String = (0..bodies.len()).map(|n| format!("{print}(F{n}()));\n")).collect();
        std::fs::write(
            folder.join(file),
            format!("class T {{ {methods} public static void {main} {{ {prints} }} }}"),
        )
        .unwrap();
        let [_, printed] = commands.map(|command| {
            let words: Vec<_> = command.split(' ').collect();
            let done = Command::new(words[0]).args(&words[1..]).current_dir(&folder).output().unwrap();
            assert!(done.status.success(), "{command}: {}", String::from_utf8_lossy(&done.stderr));
            String::from_utf8(done.stdout).unwrap()
        });
        assert_eq!(printed.lines().count(), bodies.len());
        for (n, bits) in printed.lines().enumerate() {
            let expected = f64::from_bits(bits.parse::<i64>().unwrap() as u64);
            assert_eq!(
                number_of(machine.call_method(&this, &format!("F{n}"), Vec::new())),
                Some(expected),
                "{file}: {}",
                bodies[n]
            );
        }
    }
    std::fs::remove_dir_all(folder).unwrap();
}

#[test]
fn the_languages_features_work() {
    for (members, expected) in [
        (
            "float v; float P { get => v * 2; set { v = value + 1; } } float F() { P = 2; P += 1; return P; }",
            16.0,
        ),
        (
            "void Swap(ref int a, out int b) { b = a; a = 9; } int F() { int a = 1; Swap(ref a, out var b); return a * 10 + b; }",
            91.0,
        ),
        ("enum S { A, B = 5, C } S s = S.C; int F() { return s == S.C ? (int)s : 0; }", 6.0),
        ("int F() { int n = 1; System.Action add = () => n += 2; add(); add(); return n; }", 5.0),
        ("struct P { public int x; } int F() { P a = new P(); P b = a; b.x = 4; return a.x + b.x; }", 4.0),
        (
            "class A { public virtual int G() => 1; } class B : A { public override int G() => base.G() + 2; } int F() => new B().G();",
            3.0,
        ),
        (
            "static int n = 2; const int K = 3; class A { public int G() => T.n++ * K; } int F() => new A().G() + n;",
            9.0,
        ),
        (
            "int F() { var l = new List<int> { 1, 2 }; l.Add(4); l.RemoveAt(0); int s = 0; foreach (var x in l) s += x; return s; }",
            6.0,
        ),
        ("int x = 1; int F() { { int x = 5; } return x; }", 1.0),
        ("int G(int a, int b = 2, int c = 3) => a * 100 + b * 10 + c; int F() => G(1, c: 7);", 127.0),
        (
            "event Action E; int n; void H() { n++; } int F() { E += H; E?.Invoke(); E -= H; E?.Invoke(); return n; }",
            1.0,
        ),
    ] {
        assert_eq!(result(members), Some(expected), "{members}");
    }
}

#[test]
fn a_coroutine_goes_on_from_each_yield() {
    let body = "yield return 1; for (int n = 0; n < 3; n++) { if (n != 1) { yield return 10 + n; } else yield return 7; } \
                foreach (var x in new[] { 4, 5 }) switch (x) { case 4: yield return x; break; default: yield break; } yield return 0;";
    let (mut machine, this) = load(&format!("class T {{ IEnumerator F() {{ {body} }} }}"));
    let Some(Value::Coroutine(coroutine)) = machine.call_method(&this, "F", Vec::new()) else { panic!() };
    let yielded: Vec<_> = std::iter::from_fn(|| number_of(machine.resume(&coroutine))).collect();
    assert_eq!(yielded, [1.0, 10.0, 7.0, 12.0, 4.0]);
}

#[test]
fn a_missing_name_is_assumed_in_the_open_and_a_missing_call_is_unknown_once_frames_run() {
    let (mut machine, this) = load("class T { int n; float F() { return 2 * Other.Speed(n++) + n; } }");
    machine.values.push(("Speed()".into(), 7.0));
    assert_eq!(number_of(machine.call_method(&this, "F", Vec::new())), Some(15.0));
    machine.wait_until(0.1);
    assert_eq!(number_of(machine.call_method(&this, "F", Vec::new())), None);
    assert_eq!(result("int n; float F() { Other.Speed(n++); return n; }"), Some(1.0));
    let (mut machine, this) = load(
        "class T { public float pace; float F() { if (Game.isOver) return 0; return pace * Game.scale; } }",
    );
    machine.values.push(("Game.scale".into(), 2.0));
    let Assumed::Number(pace) = machine.assumptions[0].what else { panic!() };
    assert!(pace != 0.0 && number_of(machine.call_method(&this, "F", Vec::new())) == Some(2.0 * pace));
    machine.flipped.push(machine.assumptions[1].span.start);
    assert_eq!(number_of(machine.call_method(&this, "F", Vec::new())), Some(0.0));
}

#[test]
fn endless_work_stops_at_its_statement() {
    for (members, limit) in [
        ("void F() { while (true) { } }", Limit::Fuel),
        ("void F() { F(); }", Limit::Depth),
        ("int P => P; int F() => P;", Limit::Depth),
        ("void F() { var a = new int[2000000000]; }", Limit::Memory),
        (
            "class N { public N next; } void F() { N n = null; while (true) n = new N { next = n }; }",
            Limit::Memory,
        ),
    ] {
        let (mut machine, this) = load(&format!("class T {{ {members} }}"));
        machine.call_method(&this, "F", Vec::new());
        assert_eq!(machine.stop.take().map(|stop| stop.limit), Some(limit), "{members}");
    }
}
