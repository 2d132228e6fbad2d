<bodydef><body name="a"><fixture><polygon>0, 0, 1, 0, 1</polygon></fixture></body></bodydef>
