#pragma once

#include <QObject>

#include <memory>
#include <string>

namespace kerf {

class Document;
class Picture;

/// The images of one document. Each file is read once, a large one in the background, and again when it changes,
/// appears or goes.
class ImageStore : public QObject {
    Q_OBJECT

public:
    /// A larger image is shrunk to this many pixels a side, and further once the store is full.
    static constexpr int longestSide = 4096;

    explicit ImageStore(const Document& document);
    ~ImageStore() override;

    /// For a path as the level stores it. Never null. The picture changes in place for as long as it is held.
    std::shared_ptr<const Picture> find(const std::string& stored);

signals:
    /// Some picture looks different now.
    void changed();

private:
    struct Entry;
    struct State;

    void load(const std::shared_ptr<Entry>& entry);
    void lookAtFiles();

    const Document& m_document;
    std::unique_ptr<State> m_state;
};

} // namespace kerf
