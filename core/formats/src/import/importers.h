#pragma once

#include "import/common/level_builder.h"
#include "import/common/source_file.h"

namespace kerf {

bool isSprite(const SourceFile& file);
void readSprite(const SourceFile& file, LevelBuilder& builder);

bool isSvg(const SourceFile& file);
void readSvg(const SourceFile& file, LevelBuilder& builder);

bool isRube(const SourceFile& file);
void readRube(const SourceFile& file, LevelBuilder& builder);

bool isTiledXml(const SourceFile& file);
void readTiledXml(const SourceFile& file, LevelBuilder& builder);

bool isTiledJson(const SourceFile& file);
void readTiledJson(const SourceFile& file, LevelBuilder& builder);

bool isBodyEditor(const SourceFile& file);
void readBodyEditor(const SourceFile& file, LevelBuilder& builder);

bool isPhysicsEditorPlist(const SourceFile& file);
void readPhysicsEditorPlist(const SourceFile& file, LevelBuilder& builder);

bool isPhysicsEditorJson(const SourceFile& file);
void readPhysicsEditorJson(const SourceFile& file, LevelBuilder& builder);

} // namespace kerf
