### The command line and the desktop window.

cli-help =
    Timestep Lab shows how time works in a game loop.

    Usage:
      timestep-lab [LINK | KEY=VALUE…]        open the window
      timestep-lab run [LINK | KEY=VALUE…]    print the results
      timestep-lab sweep [LINK | KEY=VALUE…]  try frame rates from 5 to 500, and judge each lane
      timestep-lab print [LINK | KEY=VALUE…]  print a lane’s rule as a file for an engine
      timestep-lab list                       print the scenes and their keys

    Options:
      --rule FILE       run this rule in the lane “custom”
      --format FORMAT   for run: table, json or csv; for sweep and list: table or json
      --as ENGINE       for print: unity, godot, unreal, bevy or libgdx
      --lane ID         for print: which lane; by default “custom”, or the scene’s featured one
      --site ADDRESS    for the window: where the web version is, to share links to it
      -h, --help        print this help
      -V, --version     print the version

    Example:
      timestep-lab run fps=30 step=1/50 drag=1 --format json

    The exit status is 2 for bad input, and 1 if there is no window or the output fails.
cli-usage = { $why }. See timestep-lab --help.
cli-unknown-command = There is no command “{ $word }”. The commands are run, sweep, print and list; a setting is written KEY=VALUE.
cli-no-engine = Say which engine to print for, with --as and one of { $options }.
cli-lane-is-formula = The lane “{ $lane }” is a formula, so it has no rule to print. These have one: { $options }.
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
