//! Keeps other sites out. A foreign `Host` means a name rebound to this machine, and a foreign `Origin` another
//! site's script.

use axum::extract::Request;
use axum::http::{HeaderMap, HeaderValue, header};
use axum::middleware::Next;
use axum::response::Response;
use gridsolve_api::{Code, Error, msg};

use crate::api;

const POLICY: &str = "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Any port will do, so that the page also works through a forwarded one.
fn is_local(host: &str) -> bool {
    let name = host.rsplit_once(':').filter(|(_, port)| port.parse::<u16>().is_ok()).map_or(host, |(name, _)| name);
    ["127.0.0.1", "localhost", "[::1]"].iter().any(|local| name.eq_ignore_ascii_case(local))
}

fn check(headers: &HeaderMap) -> Result<(), Error> {
    let forbidden = |message| Error::new(Code::Forbidden, message);
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok()).filter(|host| is_local(host));
    let host = host.ok_or_else(|| forbidden(msg!("request-foreign-host")))?;
    let own = format!("http://{host}");
    if headers.get_all(header::ORIGIN).iter().any(|origin| !origin.as_bytes().eq_ignore_ascii_case(own.as_bytes())) {
        return Err(forbidden(msg!("request-foreign-origin")));
    }
    Ok(())
}

/// Answers a request only if it is from this machine's own page or from no page, and adds the security headers.
pub async fn admit(request: Request, next: Next) -> Response {
    let mut response = match check(request.headers()) {
        Ok(()) => next.run(request).await,
        Err(error) => api::error_response(request.uri(), error),
    };
    response.headers_mut().extend([
        (header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(POLICY)),
        (header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff")),
        (header::CACHE_CONTROL, HeaderValue::from_static("no-cache")),
    ]);
    response
}
