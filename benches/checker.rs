//! `timestep-lab diagnose` as a user runs it: on a script of 200 lines for each engine, and on a project of 1,000 files.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const ROUNDS: usize = 9;
const FILES: usize = 1000;

/// A player that reads keys, jumps and shoots, with this many timed abilities of 11 lines each.
fn unity(abilities: usize, has_fault: bool) -> String {
    let each =
        |text: &str| (0..abilities).map(|n| text.replace('#', &n.to_string())).collect::<Vec<_>>().concat();
    let fields = each("    public float recharge# = 1.5f;\n    float charge#;\n");
    let calls = each("        Recharge#();\n");
    let methods = each(
        "
    void Recharge#()
    {
        if (charge# < recharge#)
        {
            charge# += Time.deltaTime;
        }
    }
",
    );
    let time = if has_fault { "" } else { " * Time.deltaTime" };
    format!(
        "using UnityEngine;

public class Courier : MonoBehaviour
{{
    public GameObject parcel;
    public float speed = 4;
    Rigidbody2D body;
{fields}
    void Start()
    {{
        body = GetComponent<Rigidbody2D>();
    }}

    void Update()
    {{
        float across = Input.GetAxis(\"Horizontal\");
        transform.Translate(Vector3.right * across * speed{time});
        if (Input.GetKeyDown(KeyCode.Space))
            body.AddForce(Vector2.up * 5, ForceMode2D.Impulse);
        if (Input.GetMouseButtonDown(0))
            Instantiate(parcel, transform.position, Quaternion.identity);
{calls}    }}
{methods}}}
"
    )
}

fn libgdx(has_fault: bool) -> String {
    let time = if has_fault { "" } else { " * delta" };
    format!(
        "import com.badlogic.gdx.*;

public class Balloon extends ScreenAdapter {{
    private final SpriteBatch batch = new SpriteBatch();
    private final Texture picture = new Texture(\"balloon.png\");
    private final Vector2 position = new Vector2(100, 0);

    @Override
    public void render(float delta) {{
        if (Gdx.input.isKeyPressed(Input.Keys.LEFT)) position.x -= 2{time};
        position.y += 40 * delta;
        batch.begin();
        batch.draw(picture, position.x, position.y);
        batch.end();
    }}
}}
"
    )
}

/// In KB. Only Linux tells.
fn peak_memory(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?.parse().ok()
}

/// Seconds, and the peak memory.
fn diagnose(path: &Path) -> (f64, Option<u64>) {
    let start = Instant::now();
    let mut command = Command::new(env!("CARGO_BIN_EXE_timestep-lab"));
    command.arg("diagnose").arg(path).args(["--format", "json", "--strict"]).stdout(Stdio::null());
    let mut child = command.spawn().expect("the program starts");
    let mut peak = None;
    while child.try_wait().expect("the program can be waited for").is_none() {
        peak = peak.max(peak_memory(child.id()));
        std::thread::sleep(Duration::from_millis(1));
    }
    assert_eq!(child.wait().expect("the program has ended").code(), Some(3), "the fault was not found");
    (start.elapsed().as_secs_f64(), peak)
}

fn main() -> std::io::Result<()> {
    let scripts = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/scripts"))?;
    let scripts: BTreeSet<_> =
        scripts.map(|entry| entry.map(|entry| entry.path())).collect::<Result<_, _>>()?;
    for script in scripts {
        let mut times: Vec<f64> = (0..ROUNDS).map(|_| diagnose(&script).0).collect();
        times.sort_by(f64::total_cmp);
        let name = script.file_name().unwrap_or_default().display();
        println!("A verdict and a tried fix on {name}: {:.3} s", times[ROUNDS / 2]);
    }

    let project = Path::new(env!("CARGO_TARGET_TMPDIR")).join("checker-bench");
    fs::create_dir_all(&project)?;
    for index in 0..FILES {
        let has_fault = index % 3 == 0;
        match index % 5 {
            0 => fs::write(project.join(format!("{index}.java")), libgdx(has_fault))?,
            _ => fs::write(project.join(format!("{index}.cs")), unity(index % 17, has_fault))?,
        }
    }
    let (seconds, peak) = diagnose(&project);
    let memory = peak.map(|peak| format!(", in {} MB", peak.div_ceil(1024))).unwrap_or_default();
    println!("Verdicts on {FILES} files: {seconds:.1} s{memory}");
    Ok(())
}
