#pragma once

#include <kerf/json/value.h>

namespace kerf {

class ObjectNotes;

/// A layout's JSON as a Lua expression. Outside properties, a point becomes {x = , y = }, a list of points becomes flat
/// and indices count from 1. LuaJIT allows a function 65,536 constants, so a long list is written in parts as
/// `gather{function() return {...} end, ...}`.
std::string luaTable(const JsonValue& layout, ObjectNotes& notes);

} // namespace kerf
