# What the programs of past releases print otherwise now, on purpose. CHANGELOG.md has each.

# The link of a no-guess board has its start.
s/&m=e008090c0200400h[0-9a-v]*/&\&start=8%2C8/
s/&m=44fv5oa4bh1gg8nj[0-9a-v]*/&\&start=8%2C15/
s/&m=800p1vg0ogl9g3hp[0-9a-v]*/&\&start=8%2C15/
s/&m=0gh4400a080800g9[0-9a-v]*/&\&start=0%2C0/
s/&m=090gh00gg0001g00[0-9a-v]*/&\&start=0%2C0/
s/&m=0h0gc2g818010820[0-9a-v]*/&\&start=8%2C8/
s/&m=4clvvc623kcoig03[0-9a-v]*/&\&start=8%2C15/
