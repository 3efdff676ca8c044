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
unit-min = min
unit-h = h
unit-rad-per-s = rad/s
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
timeline-of = Show the timeline of: { $lane }
timeline-playing = Playing
timeline-long-frame =
    ← long frame →
    ← →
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

## Sharing

share = Share
share-link = Link
share-snippet = HTML for a course page
share-site = Address of the site
share-no-site = Enter where the web version is published, to get a whole link and the HTML.
share-local-site = This address works only on this computer. For others, enter where the site is published.
share-bad-site = “{ $value }” is not { allowed-site }.
share-fallback = Open { $title } on its own page
share-plays = Starts playing by itself
share-show = Show
share-parts = Parts
share-controls = Controls
share-preview = Preview
share-back = Back to sharing
copy = Copy
copy-done = Copied.
copy-blocked = The clipboard is blocked here. The text is selected: copy it from the field.
part-header = Top bar
part-code = Code
part-stage = Picture
part-graph = Graph
part-numbers = Numbers
part-verdict = Verdict
part-transport = Playback
part-sliders = Sliders
part-more = More

## Help

help-reading = Reading the screen
hint-machines = Each lane runs its code on two simulated machines. The solid shape is the machine that the Frame rate slider sets. The outlined shape is its twin.
hint-area = On a velocity graph, each rectangle is one update: velocity × time = distance moved. Point at one, tap it or step to it to see its sum. Grey area below the axis counts as negative.
hint-error = The error is the distance from the exact position at the time that the lane has simulated. Time that it has lost, or not yet simulated, is named at its graph.
hint-edit = Click a lane’s code to change it. It runs as you type.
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
keys-sweep = V
shortcut-sweep = Sweep over frame rates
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
code-of = Code of { $lane }: { $code }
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
axis-height =
    height (m)
    m
graph-gap = lost
graph-spike = moved in no time
probe-area = { $velocity } × { $time } = { $distance }
probe-move = { $distance } in { $time }
part-of = { $part } of { $whole }
not-yet = –
more-than = > { $value }
of-whole-run = { $verdict } (whole run)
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
verdict-loses = The clamp costs it { $lost }. For the rest it is { $accuracy }.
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
group-world = World
param-height = Height
help-height = How far above the ground.
param-gravity = Gravity
help-gravity = How much downward velocity is added in a second.
param-speed = Speed
help-speed = The steady speed at which it moves.
param-compare = Compare
help-compare = Which lanes stand side by side.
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

## Jump

scene-jump = Jump
jump-sum = √(2 × { $gravity } × { $height }) = { $launch }
question-jump = Launch at { $sum }. Who reaches the ledge? Space jumps again.
question-jump-mistaken = The launch should be { $sum }. What does this code do instead?
group-mistakes = Mistakes
param-launch = Launch speed
help-launch = Where the speed at take-off comes from.
launch-formula = √(2·g·h)
launch-guess = A guess: 9
launch-wrong-sign = Wrong sign in the root
param-grounded = Grounded check
help-grounded = Without it, a press in the air jumps again.
grounded-checked = Only on the ground
grounded-unchecked = None
param-landing = On the ground
help-landing = Many tutorials set v to −2 on the ground. That must not also erase a jump.
landing-stop = Stop
landing-always = v = −2, always
landing-falling = v = −2, if falling
preset-hero = Height 2.5 m
preset-child = Child
preset-kangaroo = Kangaroo
preset-average = Average velocity
preset-guess = Guessed speed
preset-air-jump = Jump in the air
preset-erased = Erased jump
preset-wrong-sign = Wrong sign
remark-launch = v₀ is { $launch }
remark-restarts = t starts again at each jump
heading-apex = apex (exact { $height })
heading-airtime = airtime
jump-reaches = Reaches the ledge
jump-short = { $short } short
jump-on-one = { $outcome } at { $fps }.
jump-on-both = { $outcome } on both machines.
jump-off-on-both = { $outcome } at { $fps }, and { $other } at { $other_fps }.
jump-only-on-one = Reaches the ledge at { $reaching }, but not at { $missing }.
jump-too-high = { $excess } too high
jump-at-other-pace = { $outcome }, in { $airtime } instead of { $exact } at { $fps }.
jump-still-flying = { $outcome }, and still in the air after { $time } at { $fps }.
jump-guessed = The guess of 9 m/s gets to { $apex }, and not to { $height }.
jump-in-the-air = Jumps again in the air, and so gets to { $apex }.
jump-still-rising = Still rising at { $apex } when the run ends.
jump-erased = Never leaves the ground: v = −2 erases every jump.
jump-never-leaves = Never leaves the ground: one update’s gravity beats the launch.
jump-nan = √({ $under_root }) is not a number, and that NaN spreads to v and x.

## Input

scene-input = Input
question-input = The same presses, read in three places. Is each one seen exactly once? Try Space.
group-key = Key
param-kick = Kick
help-kick = The velocity that a press adds. It is an amount, so it gets no dt.
param-push = Push
help-push = The acceleration while the key is held. It is a rate, so it gets dt.
param-read = The code asks
help-read = A press is true for one frame. A held key is true for 0.1 s here.
read-pressed = Just pressed?
read-held = Held down?
lane-in-update = Read in Update
lane-in-fixed = Read in FixedUpdate
lane-latched = Latched
preset-editor-and-build = Editor and build
preset-slow-editor = Slow editor
preset-fast-build = Fast build
preset-held-key = Held key
heading-presses = presses seen once
heading-holds = held keys noticed
heading-faults = faults
press-once = once
press-held = held
press-lost = lost
press-doubled = doubled
press-repeated = ×{ $count }
press-mark =
    { $fate }
    ×{ $count }
close-up =
    last press at { $fps }: { $fate }
    { $fps }: { $fate }
close-up-waiting =
    { $fps }: no press yet
    { $fps }
input-no-fault = none
input-count-lost = { $count } lost
input-count-doubled = { $count } doubled
input-count-wrong = { $count } wrong
input-no-press = No press yet. Press Space, or tap Jump.
input-all-once = { $count ->
        [one] The one press is
       *[other] All { $count } presses are
    } seen exactly once.
input-held = A held key works here: { $count } of { $count } are noticed.
input-lost = { $count } lost at { $fps }
input-doubled = { $count } doubled at { $fps }
input-lost-and-doubled = { $lost } lost and { $doubled } doubled at { $fps }
input-faults = Presses go wrong: { $first }.
input-faults-on-both = Presses go wrong: { $first }, and { $second }.

## Tunnelling

scene-tunnel = Tunnelling
question-tunnel = One frame is long. Does the floor hold? Drag that frame along the timeline.
question-tunnel-steady = All frames are alike. How hard can you throw before the floor fails?
group-loops = Loops
param-throw = Throw
help-throw = The downward speed that the ball starts with.
param-thickness = Floor
help-thickness = How thick the floor is.
param-collision = Collision test
help-collision = Ask where the ball is now, or what it has crossed since the last update.
collision-overlap = Inside the floor?
collision-swept = Swept: crossed it?
lane-variable = Variable step
lane-clamped = Clamped delta
lane-substeps = Substeps
preset-long-frame = One long frame
preset-steady-frames = No long frame
preset-fast-ball = Fast ball
preset-swept = Swept test
remark-variable = dt is the whole frame
remark-clamped = dt is cut to { $maxdt }
remark-substeps = slices of up to { $step }
remark-fixed = dt is always { $step }
heading-floor = the ball
heading-move = its move at the floor
floor-holds = bounces
floor-missed = falls through
graph-long-frame =
    long frame
    long
tunnel-falls = Falls through: one move of { $moved } skips the { $floor } floor.
tunnel-falls-on-one = Falls through at { $fps } only, in one move of { $moved }.
tunnel-holds = Holds: a move of { $moved } cannot skip the { $floor } floor.
tunnel-slowed = Holds, at the price of slow motion: { $lost } is lost.
tunnel-lucky = Holds by luck: a move of { $moved } happened to end inside.
tunnel-swept = Holds: the swept test catches even a move of { $moved }.
tunnel-stays-above = The ball never gets below the floor.
tunnel-not-there = The ball does not reach the floor within the run.

## Drawing between steps

scene-smooth = Smoothing
question-smooth = The pale ghosts are the last two steps. Where do you draw the body?
param-camera = Camera
help-camera = A camera that glides along makes every unevenness show as shake.
camera-still = Still
camera-following = Following
compare-usual = The usual four
compare-apparatus = Apparatus’s two
compare-all = All six
lane-last-step = Last step
lane-interpolated = Interpolated
lane-extrapolated = Extrapolated
lane-frame-ratio = Steady Frame Ratio
lane-future-factor = Steady Future Factor
lane-split = Moved in Update
preset-slow-steps = Slow steps
preset-real-rates = 50 Hz steps
preset-camera = Camera shake
preset-apparatus = Apparatus
remark-ahead = the steps run one ahead
axis-drawn =
    distance drawn per frame (m)
    m per frame
stage-accumulator = accumulator
stage-blend = blend { $blend }
calls-unity =
    FixedUpdate ×{ $steps } → Update → LateUpdate
    step ×{ $steps } → Update → Late
calls-apparatus =
    steady tick ×{ $steps } → tick → presentation tick
    steady ×{ $steps } → tick → presentation
    steady ×{ $steps } → tick → present
heading-frozen = frames frozen
heading-delay = delay
probe-drawn = { $distance } after { $steps } { $steps ->
        [one] step
       *[other] steps
    }
smooth-judders = Judders: { $frozen } of { $frames } frames stand still at { $fps }.
smooth-shakes = Uneven: it shakes by { $shake } at { $fps }.
smooth-late = Smooth, but drawn { $delay } late.
smooth-overshoots = Smooth, but goes { $overshoot } through the wall at a turn.
smooth-but-differs = Smooth, but tied to the frames: the machines get { $gap } apart.
smooth-ahead = Smooth and on time, by simulating up to { $step } ahead.
smooth-on-time = Smooth and on time in this run.
smooth-too-few = Too few frames fall between the turns to tell.

## The spiral of death

scene-spiral = Spiral of death
question-spiral = Steps take time to compute. What if one costs more time than it simulates?
group-load = Load
param-busycost = Busy step cost
help-busycost = The real time that one step takes to compute while the game is busy.
param-stepcost = Calm step cost
help-stepcost = The real time that one step takes to compute otherwise.
param-framecost = Frame cost
help-framecost = The real time that a frame takes to draw, before any step.
param-busyat = Busy from
help-busyat = When the busy stretch begins.
param-busyfor = Busy for
help-busyfor = How long the busy stretch lasts.
param-maxsteps = Most steps
help-maxsteps = How many steps a frame may run, in the two lanes with a limit.
param-cap = Frame cap
help-cap = With a cap, a frame that is done early sleeps until the frame rate allows the next.
cap-on = Sleep to the frame rate
cap-off = None
lane-catch-up = Always catch up
lane-drop-debt = Limit, drop the debt
lane-keep-debt = Limit, keep the debt
machine-capped = cap { $fps }
machine-uncapped = no cap
preset-light-load = Light load
preset-sagging = Sagging
preset-spiral = Spiral
preset-no-way-out = No way out
remark-all-steps = every step that is due runs
remark-most-steps = at most { $most } a frame,
remark-dropped = and the rest are dropped
remark-kept = and the rest stay due
axis-frame-time =
    frame time (ms): dark is work, pale is sleep
    ms: work, and pale sleep
    ms
graph-busy = busy
heading-lowest-rate = lowest frame rate
heading-behind = behind
probe-work = { $steps } { $steps ->
        [one] step
       *[other] steps
    }, { $work } work, { $sleep } sleep
spiral-of-death = Spiral: a { $step } step costs { $cost }, so frames grow to { $longest }.
spiral-drops = Stays at { $lowest } or more, in slow motion: { $lost } is lost for good.
spiral-repays = Stays at { $lowest } or more, then fast-forwards through { $debt } of debt.
spiral-owes = Stays at { $lowest } or more, but still owes { $debt } at the end.
spiral-sleeps = Holds { $fps }, and sleeps { $share } of the time.
spiral-sags = Sags to { $lowest }, but keeps up with the clock.

## The ship

scene-ship = Ship
question-ship = One set of keys steers them all. Take over with the arrows, then replay at another frame rate.
group-ship = Ship
param-mode = Movement
help-mode = Two keys at once point along a diagonal that is √2 long, unless it is normalised.
mode-fly = Fly
mode-walk = Walk
mode-walk-normalized = Walk, normalised
param-thrust = Thrust
help-thrust = The ship’s acceleration along its nose.
param-turn = Turning
help-turn = How fast the ship turns.
param-left = Left key
help-left = The times at which the left key goes down, comes up, goes down, and so on.
param-right = Right key
help-right = The same for the right key.
param-up = Forward key
help-up = The same for the forward key.
param-down = Back key
help-down = The same for the back key.
preset-flight = Flight
preset-two-machines = Two machines
preset-walk = Fast diagonals
preset-walk-normalized = Normalised walk
axis-speed =
    speed (m/s)
    m/s
graph-walking-speed = set speed
gauge-radar =
    radar { $value }, turning 30°/s
    radar { $value }
gauge-health =
    health { $value }, healing 8%/s
    health { $value }
gauge-timer =
    timer { $value }, counting down
    timer { $value }
heading-travelled = path
heading-apart = off the fixed-step ship
ship-pace = At { $fps } all runs at { $pace } speed. It ends { $gap } off.
ship-drifts = Ends { $gap } from the fixed-step ship.
ship-fixed = Takes { $steps } equal steps, whatever the { $frames } frames do.
ship-fixed-on-both = The machines end { $gap } apart, as they read the keys at other times.
walk-too-fast = Diagonals go at { $fastest } instead of { $speed }.
walk-even = No direction is faster than { $fastest }.

## Falling

scene-fall = Falling
question-fall = Two balls and a sheet of paper. Does a game’s drag tell them apart?
question-fall-formulas = Four ways to write the same drag. Which gets near the terminal velocity?
compare-bodies = Three bodies
compare-formulas = Damping formulas
lane-game = A game’s drag
lane-ping-pong = Ping-pong ball
lane-steel = Steel ball
lane-sheet = Flat sheet
lane-linear = Linear
lane-implicit = Implicit
lane-exp = Exponential
lane-unclamped = Linear, unclamped
preset-three-bodies = Three bodies
preset-formulas = Formulas
preset-reversed = Too much drag
remark-no-mass = no mass, no area
remark-body = { $grams } g, { $area } cm², cd { $cd }
axis-falling =
    velocity downward (m/s)
    downward (m/s)
    m/s
graph-terminal =
    terminal { $speed }
    { $speed }
fall-alike = The rule knows no mass, so all three fall { $fallen }.
fall-share = Ends at { $share } of the terminal { $terminal }.
fall-reverses = Falls upward: drag × step = { $share } turns v around.
fall-no-drag = Without drag it keeps gaining, to { $speed }.

## Rounding

scene-precision = Rounding
question-precision = A platform goes to and fro. Does it keep its timetable, the dashed outline?
question-precision-snapshots = Seen once each round trip, a platform that keeps time stays in its outline.
lane-summed = Summed position
lane-float-clock = Summed clock
lane-exact-clock = Exact clock
preset-first-seconds = First seconds
preset-one-hour = One hour
preset-working-day = Eight hours
preset-two-days = Two days
remark-float-position = x and v are 32-bit floats
remark-float-clock = t is a 32-bit float
remark-exact-clock = time is counted in whole ticks
axis-drift =
    ahead of its timetable (s)
    ahead (s)
heading-drift = ahead of timetable
probe-drift = { $drift } after { $frames } frames
precision-trips =
    { $trips } round trips
    { $trips } trips
precision-none = No drift after { $frames } frames: nothing is summed.
precision-early = Rounding makes it { $drift } early at { $fps }.
precision-late = Rounding makes it { $drift } late at { $fps }.
precision-stopped = At { $fps } the clock stops at { $reading }: dt is too small to add.

## Sandbox

scene-sandbox = Sandbox
question-sandbox = Write a rule of your own. Does it do the same on both machines?
param-watch = Watch
help-watch = The variable that is drawn. If the rule has none of that name, the first that it changes is.
axis-change =
    change of { $name } in a second
    change in a second
heading-variable = { $name }
heading-change = area = change

## The editor

edit = Edit the code
edit-lane = Edit the code of { $lane }
caption-edited = edited
editor-label = Code of { $lane }
editor-close = Close the editor
editor-undo = Undo
editor-restore = Restore
editor-watching = Watch: { $name }
editor-fine = It runs as you type, and the link holds your changes.
editor-mistake = Not run yet: { $mistake }

## The sweep

sweep = Sweep
sweep-title = The same run at many frame rates. Click a point to run it.
sweep-close = Close the sweep
sweep-axis = frame rate (FPS)
sweep-uneven = uneven
pace-uneven = { $fps } (uneven)
outcome-position = { $name } at the end (m)
outcome-variable = { $name } at the end
outcome-apex = apex (m)
outcome-once = presses seen once
outcome-tunnelled = falls through (1) or not (0)
outcome-lost = game time lost (s)
outcome-drift = ahead of its timetable (s)
yes = Yes
no = No
unknown = –
sweep-column-same = same?
sweep-column-right = right?
sweep-question-same = The same on every machine?
sweep-question-right = Right?
sweep-answered = { $question } { $answer }. { $evidence }
sweep-unanswered = { $question } { $evidence }
sweep-same = The whole motion agrees on all { $count } machines tried.
sweep-differs = { $pace } and { $finest } get { $gap } apart. { $trend }
sweep-gap-shrinks = The gap shrinks as frames get shorter.
sweep-gap-stays = Shorter frames do not cure it.
sweep-outcome-differs = It gives { $value } at { $pace }, and { $usual } at { $finest }.
sweep-mean = the mean
sweep-spread = the spread
sweep-chance-same = Over { $seeds } seeds, neither the mean nor the spread differs beyond chance.
sweep-chance-differs = Over { $seeds } seeds, { $what } is { $value } at { $pace }, and { $usual } at { $other }.
sweep-blows-up = It blows up at { $pace }, and on { $count } of { $all } machines in all.
sweep-right = It follows the closed form at every rate.
sweep-error-shrinks = The error shrinks as frames get shorter: { $from } at { $pace }, { $to } at { $finest }.
sweep-error-grows = The error grows as frames get shorter: { $from } at { $pace }, { $to } at { $finest }.
sweep-error-stays = Shorter frames do not help: it is still up to { $error } off at { $finest }.
sweep-outcome-wrong = { $failure } on { $count } of { $all } machines, such as { $pace }.
right-once = Every press is seen exactly once, at every rate.
wrong-once = Presses are lost or doubled
right-tunnelled = The floor holds at every rate.
wrong-tunnelled = The ball falls through
right-lost = No game time is lost at any rate, however long the frames get.
wrong-lost = Game time is lost
sweep-no-exact = There is no exact value to compare with.
sweep-too-long = This sweep would take more than { $most } million updates. Lower the duration.

## Bad input

allowed-range = a number from { $min } to { $max }
allowed-range-or-off = a number from { $min } to { $max }, or 0 for none
allowed-above = a number above { $min } and up to { $max }
allowed-whole = a whole number from { $min } to { $max }
allowed-choice = one of { $options }
allowed-list = any of { $options }, with commas between
allowed-name = the name of a variable
allowed-time = a time in seconds, from 0
allowed-times = up to { $most } times in seconds, from 0, with commas between
allowed-site = a web address, such as https://example.org/lab/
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
rule-unknown-callback = the loop calls Start, FixedUpdate, Update and LateUpdate, but never “{ $name }”. Put its lines in one of those.
rule-unknown-type = there is no type “{ $name }”. These exist: double, float, int, bool, Vector2, Vector3.
rule-no-engine = there is no engine here, so no “{ $name }”. { $advice }
advice-position = Keep the position in a variable of your own, such as “double x;”, with the ground at 0.
advice-input = Read the key as “pressed” or “held”.
advice-random = Use random(), which gives a number from 0 to 1.
rule-declared-twice = “{ $name }” is declared twice.
rule-bad-number = “{ $number }” is not a number.
rule-int-too-large = { $number } is too large for an int. Add “.0” to make it a double.
rule-unknown-variable = there is no variable “{ $name }”.
rule-unknown-function = there is no function “{ $name }”.
rule-these-exist = { $unknown } These exist: { $known }.
rule-did-you-mean = { $unknown } Did you mean “{ $name }”?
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
rule-does-nothing = there is no Update or FixedUpdate, so nothing changes from frame to frame.
rule-nan = “{ $name }” is NaN from frame { $frame } at { $fps }. Look for 0 / 0, or the root of a negative number.
rule-infinite = “{ $name }” is infinite from frame { $frame } at { $fps }: it was divided by zero, or grew too large.
rule-overflow = an int overflowed in frame { $frame } at { $fps }. It holds only up to 2147483647.
rule-stopped = an integer was divided by zero in frame { $frame } at { $fps }, which stopped the run.

## The command line

cli-help =
    Timestep Lab shows how time works in a game loop.

    Usage:
      timestep-lab [LINK | KEY=VALUE…]        open the window
      timestep-lab run [LINK | KEY=VALUE…]    print the results
      timestep-lab sweep [LINK | KEY=VALUE…]  try frame rates from 5 to 500, and judge each lane
      timestep-lab list                       print the scenes and their keys

    Options:
      --rule FILE       run this rule in the lane “custom”
      --format FORMAT   for run: table, json or csv; for sweep and list: table or json
      --site ADDRESS    for the window: where the web version is, to share links to it
      -h, --help        print this help
      -V, --version     print the version

    Example:
      timestep-lab run fps=30 step=1/50 drag=1 --format json

    The exit status is 2 for bad input, and 1 if there is no window or the output fails.
cli-usage = { $why }. See timestep-lab --help.
cli-unknown-command = There is no command “{ $word }”. The commands are run, sweep and list; a setting is written KEY=VALUE.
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
