#pragma once

#include <QObject>
#include <QStringList>

#include <memory>
#include <string>

namespace kerf {

class Document;
class Picture;

/// The images of one document. Each file is read once, and again when it changes, appears or goes. A few small ones
/// are read at once, and the rest in the background.
class ImageStore : public QObject {
    Q_OBJECT

public:
    /// A larger image is shrunk to this many pixels a side. That is halved until all the images in use fit the store.
    static constexpr int longestSide = 4096;

    /// A pixel takes up to 5.4 bytes, with its smaller copies.
    explicit ImageStore(const Document& document, qint64 mostPixels = 80'000'000);
    ~ImageStore() override;

    /// For a path as the level stores it. Never null. The picture changes in place for as long as it is held.
    std::shared_ptr<const Picture> find(const std::string& stored);
    /// Of those in use, the files whose header can be read but whose pixels cannot. The paths are absolute.
    QStringList damagedFiles() const;

signals:
    /// Some picture looks different now.
    void changed();

private:
    struct Entry;
    struct State;

    void show(Entry& entry, const Picture& picture) const;
    void examine(Entry& entry);
    void readLater(Entry& entry);
    void balance();
    void lookAtFiles();

    const Document& m_document;
    std::unique_ptr<State> m_state;
};

} // namespace kerf
