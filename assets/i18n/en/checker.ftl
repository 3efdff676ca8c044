### Check my script. Only the checker has these: they are no part of the first load.
