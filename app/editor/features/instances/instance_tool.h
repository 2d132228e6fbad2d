#pragma once

#include "files/source_files.h"
#include "tools/placing_tool.h"

class QComboBox;

namespace kerf {

struct SourceLook;

/// Places copies of one level, which its options choose.
class InstanceTool : public PlacingTool {
    Q_DECLARE_TR_FUNCTIONS(kerf::InstanceTool)

public:
    explicit InstanceTool(Context& context);

    /// Asks for the level to place. Returns false if none was chosen, or it was refused.
    bool chooseSource();

    void activated() override;
    QWidget* createOptions() override;

private:
    void place(Pose pose) override;
    std::unique_ptr<ObjectItem> ghost() const override;
    void take(const QString& path);
    void present();

    SourceFiles m_files;
    QString m_path; ///< Absolute, so that it outlasts a Save As.
    std::shared_ptr<const SourceLook> m_look;
    QComboBox* m_sources = nullptr;
};

} // namespace kerf
