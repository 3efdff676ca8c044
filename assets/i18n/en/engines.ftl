### Real engines, and real frame times.

param-engine = Engine
help-engine = Whose game loop is simulated. It brings that engine’s defaults and names.
engine-plain = Plain loop
engine-unity = Unity
engine-unreal = Unreal
engine-unreal-substep = Unreal, substeps
engine-apparatus = Apparatus
engine-godot = Godot
engine-bevy = Bevy
engine-libgdx = libGDX
param-stepcap = Step limit
help-stepcap = The most steps that a frame may run. The time of any others is lost.
param-frames = Frame times
help-frames = Real frame times in milliseconds. They take the place of the frame rate.

## The scene

scene-engines = Engines
question-engines = What does each engine do after a long frame?
question-engines-steady = How does each engine turn the same frames into steps?
engines-long-frame = long frame
group-chosen = Your loop
lane-unity = { engine-unity }
lane-godot = { engine-godot }
lane-unreal = { engine-unreal }
lane-bevy = { engine-bevy }
lane-unreal-substep = { engine-unreal-substep }
lane-chosen = { group-chosen }
preset-stall = A 1 s stall
preset-slow-motion = Slow motion
preset-slow-machine = Slow machine
preset-fast-machine = Fast machine
axis-game-time =
    simulated time (s)
    time (s)
axis-steps =
    steps in a frame
    steps
heading-most-steps = most steps
heading-lost = time lost
probe-steps = delta { $delta }, steps: { $steps }
engines-loses = Loses { $lost } for good. No delta was over { $delta }.
engines-physics-loses = Physics loses { $lost }, yet the delta goes up to { $delta }.
engines-idles = Loses no time. Frames with no step: { $idle } of { $count }.
engines-keeps-up = Loses no time, with up to { $most } { $most ->
        [one] step
       *[other] steps
    } in a frame.

## Captures

capture = Real frame times
machine-captured = capture
capture-intro = Run this scene on the frames of your own game, or of this device. Drop a file here, pick one, or paste a list. Nothing leaves this machine.
capture-formats = It reads PresentMon, OCAT, FrameView, CapFrameX, MangoHud, FRAPS, Unreal’s CSV profiler, and plain lists of deltas.
capture-pick = Pick a file
capture-paste = Paste
capture-record = Record this device
capture-run = Run this stretch
capture-drop = Use steady frames
capture-pasted = Pasted
capture-this-device = This device
capture-paste-blocked = The clipboard is blocked here. Press Ctrl+V, or pick a file.
capture-reading = Reading…
capture-recording = Timing this display’s frames. Keep the window in view.
capture-own-log = a list
capture-source = { $tool }, column “{ $column }”, in { $unit }
capture-process = Process
capture-unit = Unit
capture-stream = { $process } ({ $id }), frames: { $count }
capture-figures = Frames: { $count }. Mean { $mean } ({ $rate }), 1% low { $low }, worst { $worst }.
capture-in-use = { $count }, mean { $rate }
capture-skipped = Rows skipped, { $why }: { $count }.
skipped-no-number = with no frame time
skipped-not-positive = with a time of 0 or less
skipped-too-long = longer than 600 s
skipped-cut-off = cut off at the end
skipped-streams = of too many processes
skipped-totals = as totals or averages
capture-sampled = These rows are samples, { $gap } apart. The frames between them are not in the file.
capture-left-out = Line { $line } is one: “{ $text }”.
capture-maybe-sampled = Each row is taken as one frame. If the rows are samples or averages, the real frames were less even.
axis-capture = frame time (ms)
capture-drag = drag to choose
capture-from = Start of the stretch
capture-stretch = Frames from { $from } on: { $count }. They travel in the link.
capture-stretch-long = Frames from { $from } on: { $count }. That is too many for a link.
capture-ask-stream = Which process is the game?
capture-ask-column = Which column has the frame times?
capture-column = { $title }, such as { $sample }
capture-ask-unit = Line { $line } has { $sample } in the column “{ $title }”. What is its unit?
capture-which-unit = What is the unit of the numbers?
capture-ask-values = The numbers run one way, like a clock. What are they?
values-timestamps = The times at which frames ended
values-deltas = The lengths of frames
scale-s = seconds
scale-ms = milliseconds
scale-us = microseconds
scale-ns = nanoseconds
scale-fps = frames per second
capture-no-times = No frame times were found. It takes a capture as CSV, or a list with one time on each line.
capture-shifted = Line { $line } has { $cells } cells under { $titles } titles. If its numbers have decimal commas, separate the cells with semicolons.
capture-source-code = This is source code, not frame times. To run it, use --rule.
capture-other-json = This JSON is neither a capture of CapFrameX nor a plain list of numbers.
capture-too-large = A capture may have up to { $most } MB.
capture-too-many = A capture may have up to { $most } million frames.
frames-left-out = This link was made with more real frame times than a link can hold. Open the capture again.
frames-end-early = The real frames last only { $end }, so the run ends there and not at { $wanted }.
