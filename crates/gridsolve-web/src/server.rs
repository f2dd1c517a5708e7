//! The listening socket, and what answers on it.

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};

use crate::search::Settings;
use crate::{api, guard, page};

/// A server that has its port, and is not yet answering.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    /// Takes `port` on the loopback interface. Port 0 is any that is free.
    pub fn bind(port: u16) -> io::Result<Server> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Server { address: listener.local_addr()?, listener })
    }

    /// The address of the page.
    pub fn url(&self) -> String {
        format!("http://{}/", self.address)
    }

    /// Answers requests until the process ends.
    pub fn run(self, settings: Settings) -> io::Result<()> {
        use axum::serve::ListenerExt;

        let routes = page::routes()
            .nest("/api/v1", api::routes(settings))
            .fallback(api::not_found)
            .method_not_allowed_fallback(api::wrong_method)
            .layer(axum::middleware::from_fn(guard::admit));
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            // A search's last line is small, and would otherwise wait for the client to acknowledge its headers.
            let listener = tokio::net::TcpListener::from_std(self.listener)?.tap_io(|tcp| drop(tcp.set_nodelay(true)));
            axum::serve(listener, routes).await
        })
    }
}
