using System.Collections;
using UnityEngine;
using UnityEngine.UI;

// A platformer's hero. Stamina comes back by the frame.
public class Climber : MonoBehaviour
{
    [Header("Running")]
    public float runSpeed = 7f;
    public float groundAcceleration = 60f;
    public float airAcceleration = 30f;

    [Header("Jumping")]
    public float jumpSpeed = 12f;
    public float coyoteTime = 0.1f;
    public float bufferTime = 0.12f;
    public float fallLimit = 18f;
    public int airJumps = 1;

    [Header("Dashing")]
    public float dashSpeed = 20f;
    public float dashLength = 0.15f;
    public float dashCost = 40f;

    [Header("Throwing")]
    public GameObject hook;
    public Transform hand;
    public float throwDelay = 0.4f;

    [Header("Scene")]
    public Transform feet;
    public LayerMask ground;
    public Slider staminaBar;

    Rigidbody2D body;
    Animator animator;
    SpriteRenderer picture;
    float across;
    float coyoteLeft;
    float bufferLeft;
    float nextThrow;
    float stamina = 20f;
    float safeLeft;
    int jumpsLeft;
    int facing = 1;
    int hearts = 3;
    bool isGrounded;
    bool isDashing;

    void Awake()
    {
        body = GetComponent<Rigidbody2D>();
        animator = GetComponent<Animator>();
        picture = GetComponent<SpriteRenderer>();
    }

    void Update()
    {
        ReadKeys();
        CountDown();
        Rest();
        Show();
    }

    void FixedUpdate()
    {
        isGrounded = Physics2D.OverlapCircle(feet.position, 0.15f, ground);
        if (isGrounded)
        {
            coyoteLeft = coyoteTime;
            jumpsLeft = airJumps;
        }
        if (isDashing)
        {
            return;
        }
        Run();
        TryToJump();
        if (body.velocity.y < -fallLimit)
        {
            body.velocity = new Vector2(body.velocity.x, -fallLimit);
        }
    }

    void ReadKeys()
    {
        across = Input.GetAxisRaw("Horizontal");
        if (across != 0)
        {
            facing = across > 0 ? 1 : -1;
        }
        if (Input.GetButtonDown("Jump"))
        {
            bufferLeft = bufferTime;
        }
        if (Input.GetKeyDown(KeyCode.LeftShift) && !isDashing && stamina >= dashCost)
        {
            StartCoroutine(Dash());
        }
        if (Input.GetMouseButtonDown(0) && Time.time >= nextThrow)
        {
            nextThrow = Time.time + throwDelay;
            Instantiate(hook, hand.position, Quaternion.identity);
        }
    }

    void CountDown()
    {
        if (coyoteLeft > 0)
        {
            coyoteLeft -= Time.deltaTime;
        }
        if (bufferLeft > 0)
        {
            bufferLeft -= Time.deltaTime;
        }
        if (safeLeft > 0)
        {
            safeLeft -= Time.deltaTime;
        }
    }

    void Rest()
    {
        if (!isDashing && stamina < 100f)
        {
            stamina += 0.2f;
        }
    }

    void Show()
    {
        picture.flipX = facing < 0;
        picture.enabled = safeLeft <= 0 || Mathf.Repeat(safeLeft, 0.2f) < 0.1f;
        animator.SetFloat("Speed", Mathf.Abs(body.velocity.x));
        animator.SetBool("Grounded", isGrounded);
        animator.SetBool("Dashing", isDashing);
        staminaBar.value = stamina / 100f;
    }

    void Run()
    {
        float acceleration = isGrounded ? groundAcceleration : airAcceleration;
        float speed = Mathf.MoveTowards(body.velocity.x, across * runSpeed, acceleration * Time.fixedDeltaTime);
        body.velocity = new Vector2(speed, body.velocity.y);
    }

    void TryToJump()
    {
        if (bufferLeft <= 0)
        {
            return;
        }
        if (coyoteLeft <= 0)
        {
            if (jumpsLeft == 0)
            {
                return;
            }
            jumpsLeft--;
        }
        bufferLeft = 0;
        coyoteLeft = 0;
        body.velocity = new Vector2(body.velocity.x, jumpSpeed);
        animator.SetTrigger("Jump");
    }

    IEnumerator Dash()
    {
        isDashing = true;
        stamina -= dashCost;
        float gravity = body.gravityScale;
        body.gravityScale = 0;
        body.velocity = new Vector2(facing * dashSpeed, 0);
        yield return new WaitForSeconds(dashLength);
        body.gravityScale = gravity;
        isDashing = false;
    }

    void OnTriggerEnter2D(Collider2D other)
    {
        if (other.CompareTag("Spikes"))
        {
            Hurt();
        }
    }

    void Hurt()
    {
        if (safeLeft > 0)
        {
            return;
        }
        hearts--;
        safeLeft = 1f;
        if (hearts == 0)
        {
            gameObject.SetActive(false);
        }
    }
}
