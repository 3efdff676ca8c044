### Every word that Timestep Lab shows. The syntax is Project Fluent's.

app-name = Timestep Lab
decimal-mark = .
nothing = { "" }
labelled = { $label }: { $words }
lane-verdict = { $lane }: { $verdict }

## Units

unit-m = m
unit-m-per-s = m/s
unit-m-per-s2 = m/s²
unit-s = s
unit-ms = ms
unit-per-s = /s
unit-hz = Hz
unit-fps = FPS
unit-percent = %
unit-times = ×
unit-degree = °
hours-and-minutes = { $hours } h { $minutes } min

## The page, before the app has started or when it cannot

page-description = See how the same motion comes out per frame, with delta time, with a fixed step and as a formula.
page-loading = Loading Timestep Lab…
page-no-script = Timestep Lab needs JavaScript, which is turned off or blocked here.
page-no-wasm = Timestep Lab needs WebAssembly, which this browser lacks or has turned off. Try a current Firefox, Chrome, Edge or Safari.
page-no-webgl = Timestep Lab draws with WebGL, which this browser lacks or has turned off. Turn on graphics acceleration in its settings, or try another browser.
page-no-download = Timestep Lab could not be downloaded. Check the connection and try again.
page-crashed = Timestep Lab has stopped because of a fault of its own. This link holds your settings.
page-try-again = Try again
page-results = Results at the end of the run

## Buttons and menus

scene = Scene
presets = Choose an example
preset-none = Examples
options = Options
code = Code
table = Table
lanes = Lanes
lanes-choose = Choose lanes…
theme-dark = Dark theme
projector = Projector: larger type
full-screen = Full screen
help = Help
close = Close
dismiss = Dismiss
play = Play
pause = Pause
replay = Replay
frame-back = One frame back
frame-forward = One frame forward
speed = Playback speed
more = More
reset = Reset
groups = Settings
off = off
field-label = { $label }, typed
running = Simulating… { $done }
running-plain = Simulating…
key-press = Jump
key-left = Left
key-right = Right
key-up = Forward
key-down = Back

## The timeline and the table

timeline = Timeline
timeline-frames = frames
timeline-steps = steps
timeline-value = Frame { $frame } of { $count }, at { $time }
timeline-playing = Playing
timeline-long-frame = ← long frame →
column-frame = frame
column-time = time
column-delta = delta
column-steps = steps
column-error = error
column-lane = lane
column-machine = machine
table-earlier = Earlier frames
table-later = Later frames
table-close = Close the table
table-range = Frames { $from } to { $to } of { $count }

## Help

help-reading = Reading the screen
hint-machines = Each lane runs its code on two simulated machines. The solid shape is the machine that the Frame rate slider sets. The outlined shape is its twin.
hint-area = On a velocity graph, each rectangle is one update: velocity × time = distance moved. Point at one, tap it or step to it to see its sum. Grey area below the axis counts as negative.
hint-error = The error is the distance from the exact position at the time that the lane has simulated. Time that it has lost, or not yet simulated, is named at its graph.
hint-link = A link holds every setting. Whoever opens it gets the same numbers.
help-keys = Keys
letter-keys-turn-off = Turn off letter keys
letter-keys-turn-on = Turn on letter keys
keys-press = Space
shortcut-press = Jump
keys-steer = Arrows, WASD
shortcut-steer = Steer
keys-play = Space, P
shortcut-play = Play or pause
keys-play-letter = P
shortcut-play-letter = { shortcut-play }
keys-step = ← →
shortcut-step = One frame back or forward
keys-step-signs = , and .
shortcut-step-signs = { shortcut-step }
keys-ends = Home, End
shortcut-ends = To the start or the end
keys-speed = − +
shortcut-speed = Slower or faster
keys-reset = R
shortcut-reset = Reset
keys-more = M
shortcut-more = More settings
keys-table = T
shortcut-table = Table of frames
keys-full-screen = F
shortcut-full-screen = Full screen
keys-help = H
shortcut-help = This help
keys-tab = Tab
shortcut-tab = Next control

## Panels

lane-per-frame = Per frame
lane-delta = Delta time
lane-fixed = Fixed step
lane-exact = Exact
lane-custom = Your rule
caption-formula = any time t
remark-formula = a formula of time:
remark-nothing-summed = nothing is summed
code-more = … { $count } more { $count ->
        [one] line
       *[other] lines
    }
stage-exact = exact
diverged = diverged
diverged-short = ∞
axis-time = time ({ $unit })

# A graph's title or note has a wording on each line, from long to short. The first that fits is shown.
axis-velocity =
    velocity (m/s)
    v (m/s)
    m/s
axis-velocity-on-screen =
    velocity on screen, not v (m/s)
    screen velocity, not v (m/s)
    on screen (m/s)
    m/s
graph-gap = lost
graph-spike = moved in no time
probe-area = { $velocity } × { $time } = { $distance }
time-lost = { $lost } lost
time-waiting =
    { $waiting } not yet simulated
    { $waiting } not simulated
    { $waiting } not run
time-lost-and-waiting =
    { $lost } lost, { $waiting } not simulated
    { $lost } lost, { $waiting } not run
    { $lost } lost
heading-area = area = displacement
heading-error = error

## Verdicts

accuracy-exact = exact
accuracy-off = { $error } off exact
accuracy-off-on-the-way = up to { $worst } off on the way
verdict-same-and-exact = The same on both machines, and exact.
verdict-same-but = The same on both machines, but { $accuracy }.
verdict-same = The same on both machines.
verdict-differs = Depends on the frame rate: the machines differ by { $gap }.
verdict-alone = At { $fps } it is { $accuracy }.
verdict-nothing-to-compare = There is no exact value or other machine to compare with.
verdict-diverged = Diverged at { $fps }: the numbers grew without bound.
verdict-no-frame = No frame ends within the run.
verdict-no-step = No fixed step falls due within the run.
verdict-stopped = Stopped by an integer division by zero.
verdict-pace = Tied to the frame rate: at { $fps } it runs at { $pace } speed.
verdict-pace-unscaled = Ignores the time scale: at { $fps } it runs at { $pace } speed.
verdict-stops-dead = Stops dead: { $term } = { $share } wipes out all of v.
verdict-stops-dead-at = Stops dead at { $fps }: { $term } = { $share } wipes out all of v.
verdict-unstable = Blows up: { $term } is { $share }, and RK4 is stable only up to 2.78.

## Settings that scenes share

group-main = Main
group-machines = Machines
group-frames = Uneven frames
group-clock = Game clock
group-run = Run
param-fps = Frame rate
help-fps = How many frames the simulated machine draws in a second.
param-fps2 = Twin machine
help-fps2 = The frame rate of a second machine that runs the same code, drawn in outline.
param-tuned = Tuned for
help-tuned = The frame rate that the per-frame lane’s constants were chosen for.
param-step = Fixed timestep
help-step = The game time that each FixedUpdate covers.
param-duration = Duration
help-duration = How long the run lasts on the wall clock.
param-jitter = Jitter
help-jitter = Each frame is longer or shorter at random, by up to this share of its length.
param-seed = Random seed
help-seed = The same seed gives the same random frames.
param-hitch = Long frame
help-hitch = One frame takes this long, as when a level loads.
param-hitchat = Long frame at
help-hitchat = The first frame that starts at or after this time is the long one.
param-maxdt = Clamp
help-maxdt = The longest delta that a frame may have. Time beyond it is lost.
param-timescale = Time scale
help-timescale = Multiplies every delta: below 1 is slow motion, 0 is a pause.
param-press = Key presses
help-press = The wall-clock times at which the key is pressed.
param-engine = Engine
help-engine = Whose game loop is simulated.
engine-plain = Plain loop
param-integrator = Integrator
help-integrator = How an update turns velocity into distance.
integrator-semi-implicit = Velocity first
integrator-explicit = Position first
integrator-average = Average velocity
integrator-rk4 = Runge–Kutta 4
param-damping = Damping formula
help-damping = How an update applies drag. Engines differ in this.
damping-linear = Linear
damping-implicit = Implicit
damping-exp = Exponential

## Motion

scene-motion = Motion
question-motion = One motion, coded four ways. Where does it end up?
group-motion = Motion
param-v0 = Start velocity
help-v0 = The velocity at time 0.
param-accel = Acceleration
help-accel = How much velocity is added in a second.
param-drag = Drag
help-drag = Slows the body in proportion to its velocity.
preset-constant-speed = Constant speed
preset-acceleration = Acceleration
preset-drag = Drag
preset-thrown-upward = Thrown upward

## Sandbox

scene-sandbox = Sandbox
question-sandbox = Does this rule do the same on both machines?

## Bad input

allowed-range = a number from { $min } to { $max }
allowed-range-or-off = a number from { $min } to { $max }, or 0 for none
allowed-above = a number above { $min } and up to { $max }
allowed-whole = a whole number from { $min } to { $max }
allowed-choice = one of { $options }
allowed-list = any of { $options }, with commas between
allowed-time = a time in seconds, from 0
allowed-times = up to { $most } times in seconds, from 0, with commas between
allowed-lesson = the id of a lesson, and this version has none
value-refused = { $key } cannot be “{ $value }”. It takes { $allowed }.
value-ambiguous = { $key } cannot be “{ $value }”, which is ambiguous: write { $whole } or { $decimal }. It takes { $allowed }.
link-unknown-key = The scene { $scene } has no key “{ $key }” to set to “{ $value }”. Its keys are { $known }.
link-unknown-lane = rule.{ $lane } names no lane that has a rule. These have: { $known }.
link-too-long = The link is longer than { $most } KB, so it was not read.
run-too-long = This run would take { $updates } million updates over all lanes and both machines, and the limit is { $most } million. Lower duration, fps or timescale, or raise step.
run-too-fine = These values have too many digits between them to keep time exact. Shorten fps, step, jitter, hitch, maxdt or timescale, or write fractions such as 1/60.
run-no-frame = At { $fps } no frame ends within the duration of { $duration }, so nothing runs.

## Mistakes in rules

rule-in-lane = rule.{ $lane }: { $remark }
rule-at = line { $line }, column { $column }: { $remark }
rule-too-long = a rule may be { $most } KB long at most.
rule-too-deep = this is nested more than { $most } deep.
rule-unexpected = expected { $wanted }, but found “{ $found }”.
rule-ends-early = expected { $wanted }, but the rule ends here.
rule-wanted-top = a variable, “void Update()” or “void FixedUpdate()”
rule-wanted-symbol = “{ $symbol }”
rule-wanted-name = a name
rule-wanted-value = a value
rule-wanted-vector = Vector2 or Vector3
rule-wanted-assignment = an assignment such as “=” or “+=”
rule-open-comment = this comment is never closed with “*/”.
rule-no-loops = rules have no loops. The game loop calls Update again and again for you.
rule-unknown-callback = the loop calls only Update and FixedUpdate, not “{ $name }”.
rule-declared-twice = “{ $name }” is declared twice.
rule-bad-number = “{ $number }” is not a number.
rule-int-too-large = { $number } is too large for an int. Add “.0” to make it a double.
rule-unknown-variable = there is no variable “{ $name }”.
rule-unknown-function = there is no function “{ $name }”. These exist: { $known }.
rule-unknown-member = { $owner } has no “{ $name }”.
rule-argument-count = { $name } takes { $count } { $count ->
        [one] value
       *[other] values
    }.
rule-read-only = “{ $name }” is given, and cannot be changed.
rule-not-assignable = only a variable can be assigned to.
rule-wrong-type = expected { $wanted }, but this is { $found }.
rule-bad-operands = “{ $sign }” does not work on { $left } and { $right }.
rule-integer-division = { $above } / { $below } divides whole numbers, so it is { $result }. Write { $above }.0 / { $below }.
rule-stopped = an integer was divided by zero in frame { $frame } at { $fps }, which stopped the run.

## The command line

cli-help =
    Timestep Lab shows how time works in a game loop.

    Usage:
      timestep-lab [LINK | KEY=VALUE…]        open the window
      timestep-lab run [LINK | KEY=VALUE…]    print the results
      timestep-lab list                       print the scenes and their keys

    Options:
      --rule FILE       run this rule in the lane “custom”
      --format FORMAT   for run: table, json or csv; for list: table or json
      -h, --help        print this help
      -V, --version     print the version

    Example:
      timestep-lab run fps=30 step=1/50 drag=1 --format json

    The exit status is 2 for bad input, and 1 if there is no window or the output fails.
cli-usage = { $why }. See timestep-lab --help.
cli-unknown-command = There is no command “{ $word }”. The commands are run and list; a setting is written KEY=VALUE.
cli-cannot-read = Cannot read { $path }: { $why }.
cli-cannot-write = Cannot write the output: { $why }.
cli-scene = scene={ $id }, with the lanes { $lanes }
column-key = key
column-default = default
column-label = meaning
column-allowed = allowed
desktop-no-display = There is no display to open a window on: DISPLAY is not set. “timestep-lab run” prints the results without one.
desktop-no-window = The window could not be opened ({ $why }). It needs a display and OpenGL. “timestep-lab run” prints the results without one.
desktop-crashed = Timestep Lab has stopped because of a fault of its own.
