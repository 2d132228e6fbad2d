#pragma once

#include <QFont>
#include <QRectF>
#include <QString>

#include <vector>

class QPainter;

namespace kerf {

class Subject;
enum class Side;
struct Colors;
struct Stage;

/// An array of points as the method has it at some stage.
struct SlotRow {
    QString caption;
    Side side{};
    std::vector<int> points; ///< -1 for a free slot.
    int current = -1;        ///< The cell that this stage is about.
    int doneCells = 0;       ///< So many cells from the left are done with.
    bool isNumbered = false;
};

/// At most two.
std::vector<SlotRow> slotRowsOf(const Subject& subject, const Stage& stage);

/// "P Q . D C B A"
QString textOf(const SlotRow& row, const Subject& subject);

/// Draws the rows. One that does not fit shows the cells round the current one, over a bar for the whole.
class SlotPicture {
public:
    static constexpr int height = 62;

    SlotPicture(const Subject& subject, const Stage& stage, const QRectF& area, const QFont& font);

    void paint(QPainter& painter, const Colors& colors, int litPoint = -1) const;
    /// -1 if there is none.
    int pointAt(QPointF at) const;

private:
    struct Line {
        SlotRow row;
        QRectF area; ///< Of the cells.
        double cellWidth = 0;
        int first = 0;
        int count = 0;

        QRectF cell(int index) const;
    };

    void paintCell(QPainter& painter, const Line& line, int index, const Colors& colors, int litPoint) const;
    static void paintOverview(QPainter& painter, const Line& line, const Colors& colors);

    const Subject& m_subject;
    QRectF m_area;
    std::vector<Line> m_lines;
};

} // namespace kerf
