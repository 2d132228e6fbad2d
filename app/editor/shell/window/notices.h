#pragma once

#include <QObject>
#include <QTimer>

#include <functional>

class QLabel;
class QMainWindow;

namespace kerf {

class Theme;

/// How a window talks to the user. All text is shown as plain text.
class Notices : public QObject {
    Q_OBJECT

public:
    Notices(QMainWindow& window, QWidget& canvas, const Theme& theme);

    /// What can be done now. It stays in the status bar.
    void setHint(const QString& text);
    QString hint() const;

    /// A note at the foot of the canvas, which goes by itself. A warning stays longer.
    void inform(const QString& text);
    void warn(const QString& text);
    /// The note that is showing, or empty.
    QString current() const;

    /// A message box that waits for the user, for what must not be missed.
    void report(const QString& headline, const QStringList& details);
    /// Runs `work`. If it throws an Error, reports that under the headline. Returns false for an Error or Cancelled.
    bool attempt(const QString& failureHeadline, const std::function<void()>& work);
    /// Returns the index of the answer. Enter gives `byDefault`, and Escape the last.
    int ask(const QString& question, const QString& explanation, const QStringList& answers, int byDefault = 0);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showNote(const QString& text, const QColor& tone, int milliseconds);
    void placeNote();

    QMainWindow& m_window;
    const Theme& m_theme;
    QLabel* m_hint;
    QLabel* m_note;
    QTimer m_noteTimer;
};

} // namespace kerf
