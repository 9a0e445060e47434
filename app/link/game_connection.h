#pragma once

#include <QTimer>

#include <variant>

#include <chrono>

class QTcpSocket;
class QWebSocket;

namespace arcsketch {

/// Such as "127.0.0.1:50312".
QString peerOf(const auto& socket) {
    return socket.peerAddress().toString() + ':' + QString::number(socket.peerPort());
}

/// Lines to and from one game, in bounded memory whatever the game does. It deletes itself once the game is gone.
class GameConnection : public QObject {
    Q_OBJECT
public:
    static constexpr qsizetype longestLine = 4096; ///< bytes from a game, without the line end

    /// Each takes over the socket.
    GameConnection(QTcpSocket* socket, std::chrono::milliseconds patience, QObject* parent);
    GameConnection(QWebSocket* socket, std::chrono::milliseconds patience, QObject* parent);

    const QString& address() const { return address_; }
    /// Takes a line without its end. Drops a game that has fallen too far behind.
    void send(const QByteArray& line);
    void sendError(const QString& text);
    void drop();

signals:
    void received(const QByteArray& line);
    void gone();

private:
    template <class Socket>
    void watch(Socket* socket, std::chrono::milliseconds patience);
    /// Takes bytes up to a line end, or as many as have come.
    void receive(const QByteArray& bytes);
    void receiveMessage(const QByteArray& message);

    std::variant<QTcpSocket*, QWebSocket*> socket_;
    QString address_;
    QTimer stall_; ///< runs while there are bytes to write, and restarts whenever the game takes some
    QByteArray partLine_;
    bool skippingLine_ = false;
    bool dropped_ = false;
    qint64 longestSent_ = 0;
};

} // namespace arcsketch
