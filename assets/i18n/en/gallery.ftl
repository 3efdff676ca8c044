### The gallery of bugs.
