### Around the lessons. Their own words are in assets/lessons/.

lessons = Lessons
title-loop = The game loop
title-delta-time = Speed times dt
title-area = Distance is area
title-acceleration = Why dt is not enough
title-fixed-step = The fixed step
title-callbacks = Update, FixedUpdate, LateUpdate
title-jump = The jump
title-drag = Drag and friction
title-long-frames = Long frames
title-spiral = The spiral of death
title-smoothing = Drawing between steps
title-input = Key presses
title-formulas = Formulas and rounding
title-engines = Real engines
lesson-open-file = Open a lesson file…
lesson-open-again = This link is for a lesson file that was opened on another device. Open that file here.
lesson-unsaved = Your answers are not being saved, as storage is full or blocked. Save the summary before you leave.
lesson-step = Step { $number } of { $count }
lesson-leave = Leave the lesson
lesson-back = Back
lesson-next = Next
lesson-run = Run it
lesson-to-end = Skip to the end
lesson-next-lesson = Next lesson
lesson-explore = Explore freely
lesson-veiled = Predict first. The graph appears when you run it.
lesson-prediction = Your prediction
lesson-choose-first = Choose an answer first.
lesson-type-first = Type your prediction first. A guess will do.
lesson-not-a-number = “{ $value }” is not a number. Write one like { $example }.
lesson-you-said = You said: { $answer }
lesson-right = Right. { $answer }
lesson-wrong = The answer: { $answer }
lesson-solved = Solved.
lesson-not-yet = Not solved yet.
lesson-strays = More has changed than this task allows. Go back a step and return, to put it right.
lesson-show-solution = Show a solution
lesson-show-again = Put in a solution

## The summary that a student hands in, and the teacher’s key

summary-title = Your answers
summary-score = Answered: { $answered } of { $count }. Right at the first try: { $right }.
summary-name = Name
summary-copy = Copy answers
summary-save = Save answers
summary-again = Start again
summary-again-question = Start again? This deletes all your answers to this lesson, and cannot be undone.
summary-again-yes = Delete my answers
summary-again-no = Keep them
summary-next = Next: { $title }
summary-right = Right.
summary-wrong = Wrong.
summary-solved = Solved.
summary-shown = The solution was shown.
summary-open = Not answered.
key-answer = Answer: { $answer }
key-number = Answer: { $answer }, give or take { $tolerance }
key-solution = One solution:{ $answer }
key-wrong = If “{ $said }”: { $reply }

## Mistakes in a lesson’s file

lesson-mistake-at = { $name }, line { $line }: { $mistake }
lesson-too-large = A lesson may have up to { $most } KB.
lesson-encoding = Its letters cannot be told for sure. Save it again with the encoding UTF-8.
lesson-syntax = This is not TOML: { $why }. Words go in "quotes", and several lines in """three""".
lesson-no-format = The file must begin with format = 1.
lesson-newer-format = This format is for a newer version of Timestep Lab.
lesson-step-count = A lesson has from 1 to { $most } steps, each headed [[step]].
lesson-unknown-field = “{ $name }” has no meaning here. These have: { $known }.
lesson-missing-field = “{ $name }” is missing.
lesson-wanted-text = “{ $name }” takes words in quotes.
lesson-wanted-number = “{ $name }” takes a number from 0, and not “{ $value }”.
lesson-wanted-section = “{ $name }” must be a section with fields of its own.
lesson-too-wordy = “{ $name }” may have up to { $most } letters. Split the step.
lesson-no-answer = This step has a question, so it needs choices, an answer or a goal.
lesson-choice-count = A question has from 2 to { $most } choices.
lesson-too-many-controls = A step may show up to { $most } controls.
lesson-in-rule = In this rule, { $mistake }
lesson-bad-formula = The formula “{ $formula }” cannot be read: { $why }
lesson-unknown-name = This step’s run has no “{ $name }”. The nearest names are { $known }.
lesson-not-finite = “{ $formula }” does not come to a finite number.
lesson-lone-brace = A brace has no partner, at “{ $place }”. To show one, write it twice.
lesson-right-count = Exactly one choice’s “when” must hold. Here the count is { $count }.
lesson-wrong-is-right = This wrong answer is within the tolerance of the right one.
lesson-goal-already-met = The goal is met before the student does anything.
lesson-solution-fails = The solution does not meet the goal.
lesson-solution-out-of-reach = The solution changes something that “controls” and “edit” do not offer.
