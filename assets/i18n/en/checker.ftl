### Check my script. Only the checker has these: they are no part of the first load.

## Verdicts

check-says-moves = At { $more } FPS it moves { $times } times as far as at { $less } FPS.
check-says-turns = At { $more } FPS it turns { $times } times as far as at { $less } FPS.
check-says-happens = At { $more } FPS, { $name } happens { $times } times as often as at { $less } FPS.
check-says-changes = At { $more } FPS, { $name } changes { $times } times as much as at { $less } FPS.
check-says-values = After { $time }, { $name } is { $slow } at 30 FPS and { $fast } at 144 FPS.
check-says-means = On average, { $name } changes by { $slow } at 30 FPS and by { $fast } at 144 FPS.
check-says-slightly = Nearly the same: { $name } differs by at most { $share } between 30 and 144 FPS.
check-says-timing = Nearly the same: { $name } keeps its pace at 30 and 144 FPS, but its timing shifts a little.
check-says-same = The same at 30, 60 and 144 FPS: after { $time }, { $name } is about { $value } on each.
check-says-same-on-average = { $name } is random, and on average no difference shows between 30 and 144 FPS.
check-says-press = A press can be lost or counted twice.
check-says-capped = The frame rate is capped at { $cap } FPS, so only machines that cannot reach that are affected.
check-says-capped-low = That is because the script caps itself at { $cap } FPS. A machine that cannot reach that was not tried.
check-says-capped-anyway = The frame rate is capped at { $cap } FPS.
check-says-line = { $others ->
    [0] Line { $line } is the cause.
    [one] Line { $line } is the cause, and there is one more.
   *[other] Line { $line } is the cause, and there are { $others } more.
    }

## Why there is no verdict

check-too-long = This script is over { $size } KB. Paste only the class that moves.
check-other-language = This looks like { $language }, which the checker does not read. Write the lines that move as a rule instead.
check-not-code = This does not look like code. Paste a script for Unity, Godot, pygame, libGDX or the browser.
check-stop-fuel = Line { $line } does too much work in one frame, so the run was stopped. Is it an endless loop?
check-stop-depth = The calls at line { $line } go too deep, so the run was stopped. Does a method call itself without end?
check-stop-memory = Line { $line } needs too much memory, so the run was stopped.
check-too-much-work = This script does too much work in each frame to be played through. Paste only the part that moves.
check-rests-on-unseen = Line { $line } sets { $name } from code that is not here. Paste that code too.
check-rests-on-guess = What changes here waits for a condition from code that is not here. Paste that code too.
check-motion-unseen = Nothing here keeps moving, and line { $line } leaves the frame to code that is not here. Paste that code too.
check-only-unseen = Nothing changed at 30 or 144 FPS, but line { $line } calls code that is not here. Paste that code too.
check-nothing-changes = Nothing moved or counted at 30 or 144 FPS, so there is nothing to compare.

## What was played and assumed

check-played-idle = No key is pressed.
check-played-hold = { $key } is held.
check-played-tap = { $key } is tapped once.
check-played-mouse = The mouse moves at a steady speed.
check-played-other-way = An assumed condition goes the other way.
check-played-call = { $name } is called once, as the rest of the game might.
check-played-toggle = { $name } is switched once, as the rest of the game might.
check-played-set = { $name } is set to { $value }, as the rest of the game might.
check-played-fill = { $name } is given one item, as the rest of the game might.
check-played-forced = The condition in line { $line } goes the other way, as it might in the game.
check-played-wheel = The mouse wheel turns by one notch.
check-key-left = The left arrow
check-key-right = The right arrow
check-key-up = The up arrow
check-key-down = The down arrow
check-key-space = The space bar
check-key-mouse0 = The left mouse button
check-key-mouse1 = The right mouse button
check-key-named = “{ $name }”
check-assumed-value = { $name } is taken to be { $value }.
check-assumed-condition = { $code } cannot be known here, so it is guessed.

## Causes and fixes

check-cause-per-frame-move = This adds the same amount in every frame, so more frames mean more motion. Multiply the amount by the frame’s delta time.
check-cause-per-frame-change = This adds the same amount in every frame, so more frames change it faster. Multiply the amount by the frame’s delta time.
check-cause-whole-number = A whole number drops the fraction of each frame’s change, and shorter frames lose more. Keep it in a float.
check-cause-frame-count = This whole number changes once a frame, so it counts frames and not time. Make it a float, and multiply its change by the frame’s delta time.
check-cause-per-frame-whole-move = This adds the same whole number in every frame, so more frames mean more motion. Keep the position in a float, and multiply the amount by the frame’s delta time.
check-cause-step-per-frame = This takes one physics step in every frame. Add up the frames’ delta times, and take one fixed step for each step’s length in that sum.
check-cause-per-frame-event = This happens once in every frame. Let a timer in seconds decide when it happens.
check-cause-per-frame-chance = This chance is drawn in every frame, so more frames win more often. Multiply a chance per second by the frame’s delta time.
check-cause-force-in-update = This pushes once a frame, and the pushes add up until the next physics step. Push in the fixed step, or scale the push by the frame’s delta time.
check-cause-lerp-share = This closes the same share of the gap in every frame, so more frames close it sooner. Raise the share that is left to the power of the time that has passed.
check-cause-per-frame-damping = This multiplies by the same factor in every frame. Raise the factor to the power of the time that has passed.
check-cause-mouse-delta = The mouse’s movement is already this frame’s share. Delta time makes it smaller on a faster machine, so leave it out.
check-cause-velocity-delta = A velocity is per second, and the engine multiplies it by time itself. Leave delta time out.
check-cause-impulse-delta = The strength of one push has nothing to do with the frame’s length. Leave delta time out.
check-cause-delta-twice = Delta time is applied here to an amount that needs it only once, or not at all. Leave this one out.
check-cause-needless-delta = This amount is not added up frame by frame, so delta time makes it smaller on a faster machine. Leave it out.
check-cause-fixed-delta-in-update = This runs once a frame, but uses the length of a fixed step. Use the frame’s delta time.
check-cause-mouse-in-fixed-step = The mouse’s movement is that of one frame, and a frame may have no fixed step or several. Use it once a frame, or add it up until a fixed step takes it.
check-cause-press-in-fixed-step = A press lasts one frame, and a frame may have no fixed step or several. Note the press once a frame, and clear the note in the fixed step.
check-cause-press-overwritten = The next frame may overwrite this press before a fixed step sees it, or two steps may see it. Only set it here, and clear it in the fixed step.
check-cause-timer-overshoot = Each wait ends on a frame, and the time past its end is dropped. Subtract the period from a timer, so that the rest is kept.
check-cause-lerp-delta = A share of k × delta time is only nearly right. The exact share is 1 − exp(−k × delta time).
check-cause-step-error = The speed changes during a frame, but this uses one speed for all of it. Use the mean of the old and the new speed, or move in a fixed step.
check-cause-other = The machines first part here. Base this change on the time that has passed, or make it in a fixed step.
check-fix-same = Tried: with this edit, { $name } is the same at 30 and 144 FPS.
check-fix-slightly = Tried: with this edit, { $name } differs only slightly between 30 and 144 FPS.

## libGDX

check-assumed-world-step = The world is stepped in another file. It is taken to step by each frame’s length.
check-assumed-fixed-steps = The update is taken to run in fixed steps, 60 times a second on every machine.
check-assumed-box2d-body = A body has a mass of 1 kg, and flat ground at the height where it begins.

## The command line

check-cli-no-path = Name a script or a folder to diagnose, or - for standard input.
check-cli-input-twice = Standard input can be read only once.
check-cli-fix-one-file = --fix prints one script, so it takes one file or -, and no --format.
check-cli-empty-folder = { $name } has no scripts ({ $endings }) outside its hidden and generated folders.
check-cli-not-text = { $name } is not a text file.
check-cli-too-long = { $name } is over the limit of { $limit } KB for a script.
check-cli-unchanged = No fix was made to { $name }. { $why }
check-cli-partly-fixed = { $name } is only partly fixed. { $why }
check-cli-cause = cause
check-cli-fix = fix
check-cli-assumed = assumed
check-cli-summary = Scripts: { $count }. Depends: { $depends }, slightly: { $slightly }, same: { $same }, unknown: { $unknown }, not read: { $unread }.

## What Unity's host assumes

check-unity-frame-cap = The script asks for a frame rate. A slow machine can miss it, so every rate was tried.
check-unity-body-on-ground = The body starts on flat ground without friction. Unless the script says otherwise, it has a mass of 1 kg and no damping.
check-unity-body-afloat = The body has no gravity. Unless the script says otherwise, it has a mass of 1 kg and no damping.
check-unity-controller = The character starts on flat ground, and its Min Move Distance is Unity's 0.001 unless the script sets it.
check-unity-ground = This looks for the ground, which is flat and lies under the object's start.
check-unity-mouse-action = The action { $action } is bound to the mouse's movement, not to a stick.
check-unity-called-once = Something outside the script calls { $method } once.
check-unity-curve = The curve is a straight line from 0 to 1.
check-unity-each-frame = { $method } is called once in every frame.

## What Godot's host assumes

check-godot-spared = The scene is made up, so the condition for freeing the node is taken to go the other way.
check-godot-each-step = { $method } is called once in every fixed step.
check-godot-body-afloat = The body has no gravity. Unless the script says otherwise, it has a mass of 1 kg and Godot's default damping.
check-godot-body-on-ground = The body starts on flat ground without friction. Unless the script says otherwise, it has a mass of 1 kg and Godot's default damping.

check-phaser-old-body = Phaser 2’s bodies are left out. From version 2.4.7 on they slow down below 60 FPS, unless game.forceSingleUpdate is false.
