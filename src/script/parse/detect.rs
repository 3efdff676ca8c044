//! Tells the language and the engine from the content.

use super::clean::without_margins;
use super::lex::{Kind, Token, lex};
use crate::script::language::Language;
use crate::script::report::Engine;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Detected {
    Read(Engine),
    /// Its name.
    Other(&'static str),
    NotCode,
}

const UNITY: Detected = Detected::Read(Engine::Unity);
const LIBGDX: Detected = Detected::Read(Engine::Libgdx);
const GODOT: Detected = Detected::Read(Engine::Godot);
/// What a sure sign counts for. A hint counts for 1.
const SURE: usize = 10;

/// Each language's sure signs and hints, parted by commas. A sign is a run of tokens, in which `^` is the
/// start of a line and `W` any word. The earlier language wins a tie.
const SIGNS: &[(Detected, &str, &str)] = &[
    (
        UNITY,
        "UnityEngine, UnityEditor, MonoBehaviour, SerializeField, Time . deltaTime, Time . fixedDeltaTime, GetComponent <, \
         Input . GetAxis ( ), KeyCode . W, void FixedUpdate, StartCoroutine",
        "using System, Mathf ., transform . W, Input . GetAxis, Input . GetKey, void Update, void Start, foreach, \
         override void, Debug . Log, GameObject, Time . time",
    ),
    (
        LIBGDX,
        "badlogic, Gdx ., SpriteBatch batch, ApplicationAdapter, ScreenAdapter, Input . Keys",
        "@ Override, import java, package W ., boolean W, final W W, void render, void act, void update ( float, \
         MathUtils ., System . out, super ., public class W extends, implements W, . scl (, . mulAdd (, . getX (, \
         . setPosition (, . setX (, . moveBy (, . translateX (, ArrayList <, batch . draw, getDeltaTime (, Math . abs",
    ),
    (
        GODOT,
        "^ func W (, ^ extends W ^, move_and_slide, move_and_collide, is_action_pressed, is_action_just_pressed, @ export, \
         @ onready, ^ export var, ^ onready var, ^ class_name, _process (, _physics_process (, queue_free",
        "^ var W : W, : =, $ W, Vector2 . ZERO, is_on_floor, get_axis, global_position, ^ elif, ) : ^, * delta ^, \
         ^ position . W, ^ position +=, rotation_degrees, move_toward, get_node, get_parent",
    ),
    (
        Detected::Read(Engine::Pygame),
        "^ def W (, pygame, ^ from W import, while True :, __init__, __name__, ^ while W : ^, move_ip (",
        "self . W, ^ elif, ) : ^, else : ^, ^ import W ^, = True, = False, in range (, clock . tick, rect . W +=, \
         rect . W -=, K_LEFT, K_RIGHT, ] : ^",
    ),
    (
        Detected::Read(Engine::Js),
        "requestAnimationFrame, document . getElementById, document . querySelector, addEventListener (, console . log, \
         setInterval (, Phaser ., THREE ., performance . now, Date . now, createCanvas (, < script, < canvas, DOCTYPE, \
         function W ( ) {, function W ( W ) {, function W ( W ,, keyIsDown (, createCursorKeys, export default, \
         ^ constructor (, ^ update ( ) {, ^ update ( W ) {, ^ update ( W ,, . prototype ., module . exports, \
         this . physics . add, ^ import { W, ^ create ( ) {, ^ draw ( ) {, ^ show ( ) {, ^ move ( ) {, = function (",
        "function W (, function (, let W =, const W =, == =, != =, constructor (, ctx . W, ^ export, Math . random, let W ;, \
         : number, ) => {, window . W, deltaTime / 1000",
    ),
    (
        Detected::Other("Lua"),
        "love . update, love . keyboard, love . graphics, local function, local W =, ^ end ^, function W : W (, then ^",
        "function W (, elseif, ~ =, nil, do ^",
    ),
    (
        Detected::Other("C++"),
        "# include, std ::, sf ::, SDL_GetTicks, SDL_PollEvent, glfwGetTime, GetFrameTime (, UPROPERTY, Super ::, \
         void W :: W (, nullptr, public : ^, WindowShouldClose",
        "this ->, auto W =, const W &, int main (, FVector, unsigned W",
    ),
    (
        Detected::Other("Rust"),
        "fn W (, let mut, & mut, ^ use W ::, ^ impl W, : f32, get_frame_time, delta_secs, delta_seconds",
        "let W =, println !, pub W",
    ),
    (Detected::Other("Processing"), "void setup ( ), PVector", "void draw ( ), ellipse (, background ("),
    (
        Detected::Other("GameMaker"),
        "keyboard_check (, place_meeting (, instance_create_layer, vk_left",
        "delta_time",
    ),
    (Detected::Other("Kotlin"), "fun W (, ^ val W =, private val, override fun", "Gdx ."),
    (
        Detected::Other("Swift"),
        "import SpriteKit, import UIKit, override func, CGFloat, TimeInterval",
        "let W =",
    ),
    (Detected::Other("Go"), "^ package main ^, ^ func (, ebiten ., float64", ": ="),
];

/// Other engines' C# shares most of its words with Unity's, so a sure sign of theirs outweighs those.
const RIVALS_OF_UNITY: &[(Detected, &str, &str)] = &[
    (
        GODOT,
        "using Godot, Godot ., void _Process, void _PhysicsProcess, void _Ready, MoveAndSlide, MoveAndCollide, GD ., \
         Input . IsActionPressed, Input . IsActionJustPressed, Input . GetVector, GetNode <, : CharacterBody2D, \
         : CharacterBody3D, : Node2D, : Node3D",
        "[ Export, ( float ) delta, GlobalPosition, ^ Position +=, ^ Velocity =",
    ),
    (
        Detected::Other("MonoGame"),
        "Microsoft . Xna, GameTime gameTime, ElapsedGameTime, Keyboard . GetState, GraphicsDeviceManager",
        "IsKeyDown ( Keys",
    ),
];

pub fn detect(text: &str) -> Detected {
    let code = without_margins(text);
    let tokens = tokens_of(&code);
    let mut words: Vec<(&str, usize)> =
        tokens.iter().enumerate().map(|(at, token)| (token.text, at)).collect();
    words.sort_unstable();
    let is_there = |sign: &&str| {
        let parts: Vec<&str> = sign.split_whitespace().collect();
        let Some(anchor) = parts.iter().position(|part| !matches!(*part, "^" | "W")) else { return false };
        let before = parts[..anchor].iter().filter(|part| **part == "W").count();
        let places = words[words.partition_point(|word| word.0 < parts[anchor])..].iter();
        let mut places = places.take_while(|word| word.0 == parts[anchor]);
        places.any(|word| word.1 >= before && begins_with(&tokens[word.1 - before..], &parts))
    };
    let count = |signs: &str| signs.split(", ").filter(is_there).count();
    let (mut best, mut most) = (UNITY, 0);
    let rival_weight = if count("UnityEngine, MonoBehaviour") == 0 { SURE } else { 1 };
    let rivals = RIVALS_OF_UNITY.iter().map(|row| (row, rival_weight));
    for (&(language, sure, hints), weight) in SIGNS.iter().map(|row| (row, 1)).chain(rivals) {
        let score = SURE * count(sure) + count(hints);
        let score = if score >= SURE { score * weight } else { score };
        if score > most {
            (best, most) = (language, score);
        }
    }
    if most >= SURE || is_code(&tokens) { best } else { Detected::NotCode }
}

/// Godot has two languages.
pub fn language_for(engine: Engine, text: &str) -> Language {
    let is_c_sharp = || {
        let tokens = tokens_of(text);
        let has = |word: &str| tokens.iter().any(|token| token.text == word);
        has(";") && !has("func") && !has("extends")
    };
    match engine {
        Engine::Godot if !is_c_sharp() => Language::GdScript,
        Engine::Unity | Engine::Libgdx | Engine::Godot => Language::CFamily,
        Engine::Pygame => Language::Python,
        Engine::Js => Language::JavaScript,
    }
}

/// Without the comments of any language: those after `//` or `#`, and Lua's lines that begin with `--`.
fn tokens_of(code: &str) -> Vec<Token<'_>> {
    let mut tokens = lex(code, Language::CFamily);
    let mut is_in_comment = false;
    tokens.retain(|token| {
        let rest = &code[token.start..];
        let is_hash =
            token.text == "#" && !rest.starts_with("#include") && !code[..token.start].ends_with('.');
        is_in_comment &= !token.starts_line;
        is_in_comment |= is_hash || (token.starts_line && rest.starts_with("-- "));
        !is_in_comment
    });
    tokens
}

fn begins_with(mut tokens: &[Token], parts: &[&str]) -> bool {
    parts.iter().all(|&part| {
        let Some((token, rest)) = tokens.split_first() else { return false };
        if part == "^" {
            return token.starts_line;
        }
        tokens = rest;
        if part == "W" { token.kind == Kind::Word } else { token.text == part }
    })
}

/// Whether it assigns, calls or declares anything.
fn is_code(tokens: &[Token]) -> bool {
    tokens.windows(3).any(|three| match [three[0].text, three[1].text, three[2].text] {
        [_, "=" | "+=" | "-=" | "*=" | "/=" | "++" | "--", _]
        | [_, ")", ";" | "{"]
        | ["class" | "enum" | "interface", _, "{" | ":"] => {
            three[0].kind != Kind::Symbol || three[1].text == ")" || three[0].text == "]"
        }
        [".", _, "("] => three[0].end == three[1].start && three[1].end == three[2].start,
        ["class", _, "extends" | "implements"] | ["float" | "int", _, ";"] => true,
        _ => false,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_is_told_from_the_content() {
        let (pygame, js, other) =
            (Detected::Read(Engine::Pygame), Detected::Read(Engine::Js), Detected::Other);
        for (source, language) in [
            ("x += speed;", UNITY),
            ("// not pygame, nor Godot.\nx += speed * Time.deltaTime;", UNITY),
            ("x += 200 * Gdx.graphics.getDeltaTime();", LIBGDX),
            ("public void update(float dt) { position.add(0, 1); }", LIBGDX),
            ("public override void _Process(double delta) { Position += v; }", GODOT),
            ("Position += velocity * (float)delta;", GODOT),
            ("func _process(delta):\n\tposition.x += 5", GODOT),
            ("position += velocity * delta", GODOT),
            ("def update(self):\n    self.x += 5", pygame),
            ("# Like Time.deltaTime in a MonoBehaviour\nself.x += 5 * dt", pygame),
            ("player.rect.x += 5", pygame),
            ("class Hero:\n    def __init__(self):\n        self.move_and_collide(5)", pygame),
            ("function loop() { x += 5; requestAnimationFrame(loop); }", js),
            ("<!DOCTYPE html>\n<p>It's a game</p>\n<script>x += 5</script>", js),
            ("function draw() {\n  x += 2;\n}", js),
            ("var self = this;\nself.tick = function() {\n  self.x += 2\n}", js),
            ("class Ball extends Thing {\n  update(dt) {\n    this.x += 5 * dt;\n  }\n}", js),
            (
                "using System; void Update(GameTime gameTime) { foreach (var a in b) x++; }",
                Detected::Other("MonoGame"),
            ),
            ("function love.update(dt)\n  x = x + 5\nend", other("Lua")),
            ("-- As in pygame\nfunction move(a, b)\n  if a then\n    x = x + 5\n  end\nend", other("Lua")),
            ("void Player::update(float dt) { x += 5; }", other("C++")),
            ("#include <raylib.h>\nvoid update() { x += 5; }", other("C++")),
            ("fn update(&mut self) { self.x += 5.0; }", other("Rust")),
            ("void setup() { size(400, 400); }\nvoid draw() { x++; }", other("Processing")),
            ("if (keyboard_check(vk_left)) x -= 4;", other("GameMaker")),
            ("override fun render() { x += Gdx.graphics.deltaTime }", other("Kotlin")),
            ("Why is my game (a platformer) so slow? It was fine.", Detected::NotCode),
            ("", Detected::NotCode),
        ] {
            assert_eq!(detect(source), language, "{source}");
        }
    }

    #[test]
    fn godot_has_two_languages() {
        for (source, language) in [
            ("func _ready() -> void :\n\tspeed = 5;", Language::GdScript),
            ("position.x += 5 # to the right; slowly", Language::GdScript),
            ("Position += velocity * (float)delta;", Language::CFamily),
        ] {
            assert_eq!(language_for(Engine::Godot, source), language, "{source}");
        }
    }
}
