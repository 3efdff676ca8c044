### The gallery of bugs. Each has a name, a goal, and the words for when it is cured.

scene-gallery = Mend a bug
param-bug = Bug
help-bug = Which bug of the gallery to open. It brings its own rule, goal and defaults.
heading-from-goal = from goal
axis-change-in =
    change of { $name } ({ $unit })
    { $unit }
show-cure = Show a cure
judging = Checking the goal at every frame rate…
status-met = Goal met. { $why }
status-missed = Not yet. { $evidence }
sweep-goal-met = It stays within { $tolerance } of the goal, from { $lowest } up.
sweep-goal-mean-met = The mean and the spread of { $seeds } runs fit the goal, from { $lowest } up.
sweep-goal-missed = Tried at { $pace }, it is { $miss } off the goal, and { $tolerance } is allowed.
sweep-goal-mean-missed = Tried at { $pace }, the mean of { $seeds } runs is { $miss } off the goal, and { $tolerance } is allowed.
sweep-goal-spread-missed = At { $pace } the runs spread by { $spread }, and should by about { $wanted }.
sweep-goal-clock = The numbers fit, but { $name } comes from the clock alone: after a push it snaps back.

bug-gravity-only = Gravity without dt in the move
goal-gravity-only = Make it fall 40 m in 2 s, on every machine.
cured-gravity-only = Both lines are rates, so both get dt. Moving by the mean of the old and new speed makes it exact.

bug-dt-twice = dt twice
goal-dt-twice = Make it move 100 px a second, on every machine.
cured-dt-twice = A speed is multiplied by dt once. The huge constant had only hidden the second one.

bug-mouse = Mouse times dt
goal-mouse = Turn 0.1° for each count of the mouse, on every machine.
cured-mouse = The mouse reports an amount, which already grows with the frame. Only a rate, such as a stick’s, gets dt.
trial-mouse = The numbers fit, but it does not follow MouseCounts() when the mouse moves differently.

bug-friction = Friction per frame
goal-friction = Make it slide about 1.6 m, as it does at 60 FPS.
cured-friction = A factor gets dt in its exponent. To be exact, the distance must follow the same curve as the speed.

bug-lerp = Lerp by a constant
goal-lerp = Make it ease in as it does at 60 FPS, on every machine.
cured-lerp = What is left of the gap is multiplied in each frame, so dt belongs in the exponent.

bug-spring = Stiff spring
goal-spring = Make the spring settle, even at 5 FPS.
cured-spring = A stiff spring overshoots in a long frame. Short fixed steps keep it stable at any frame rate.

bug-chance = Chance per frame
goal-chance = Get about 6 random sparks in 10 s, on every machine.
cured-chance = A chance needs the frame’s length: with a rate per second, it is 1 − e^(−rate·dt).

bug-shove = Random shove
goal-shove = Make it wander about 7.7 px in 1 s, on every machine.
cured-shove = Random steps partly cancel, so their spread grows with the root of their number. Noise gets √dt.

bug-whole-pixel = Whole pixels
goal-whole-pixel = Make it move 100 px a second, on every machine.
cured-whole-pixel = An int drops the fraction in every frame. Keep the exact position, and round only to draw.

bug-rounded-speed = Rounded speed
goal-rounded-speed = Make the jump 45.6 units high, on every machine.
cured-rounded-speed = Rounding the speed changes gravity, differently at each rate. Players of Quake III chose 125 FPS for it.

bug-cooldown = Cooldown
goal-cooldown = Make it fire 600 times a minute, on every machine.
cured-cooldown = Setting the timer to 0 throws time away. Keep the remainder, and fire every shot that is due.

bug-other-tab = Back from another tab
goal-other-tab = After the 3 s stall, carry on without a leap.
gallery-goal = goal: { $name } = { $value }
gallery-mean = goal: { $name } = { $value } on average
cured-other-tab = A clamp on dt keeps one long frame from moving everything at once. The price is the time that is lost.
trial-other-tab = It copes with this stall, but not with one of 2 s that comes later.
