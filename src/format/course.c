#include "format/course.h"

const HopCourseFormat *const hop_course_formats[HOP_GAME_COUNT] = {
    [HOP_GAME_FLAP] = &hop_box_course,
    [HOP_GAME_JUMP] = &hop_box_course,
    [HOP_GAME_MAZE] = &hop_maze_course,
};
