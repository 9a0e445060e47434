#pragma once

#include <QTimer>

class QTcpSocket;

namespace arcsketch {

/// Lines to and from one game, in bounded memory whatever the game does. It deletes itself once the game is gone.
class GameConnection : public QObject {
    Q_OBJECT
public:
    static constexpr qsizetype longestLine = 4096; ///< bytes from a game, without the line end

    /// Takes over the socket.
    GameConnection(QTcpSocket* socket, std::chrono::milliseconds patience, QObject* parent);

    const QString& address() const { return address_; }
    /// Adds the line end. Drops a game that has fallen too far behind.
    void send(const QByteArray& line);
    void sendError(const QString& text);
    void drop();

signals:
    void received(const QByteArray& line);
    void gone();

private:
    void readLines();

    QTcpSocket* socket_;
    QString address_;
    QTimer stall_; ///< runs while there are bytes to write, and restarts whenever the game takes some
    QByteArray partLine_;
    bool skippingLine_ = false;
    bool dropped_ = false;
    qint64 longestSent_ = 0;
};

} // namespace arcsketch
