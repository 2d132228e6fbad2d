#pragma once

#include <QComboBox>

namespace kerf {

struct Context;

/// Chooses the material of what is drawn. All the drawing tools show the same choice, and it is remembered.
class MaterialBox : public QComboBox {
public:
    MaterialBox(Context& context, const QString& id);

    /// Empty for none.
    std::string material() const;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill();

    Context& m_context;
};

} // namespace kerf
